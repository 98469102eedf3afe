// The status bar item: the active document's languages, or what is keeping it from being checked.
import * as vscode from 'vscode';
import { plain, type Progress, type Status } from './protocol';
import type { Server } from './server';

export class StatusBar {
  /** Fires with each new answer about the active document. */
  readonly statusChanged = new vscode.EventEmitter<Status | undefined>();

  private readonly item = vscode.window.createStatusBarItem('status', vscode.StatusBarAlignment.Right);
  /** The titles of the server's work in progress, by token. */
  private readonly work = new Map<string, string>();
  private status: Status | undefined;
  private lastQuestion = 0;

  constructor(private readonly server: Server, subscriptions: vscode.Disposable[]) {
    this.item.name = 'Spellwright';
    this.item.command = 'spellwright.menu';
    // The server notices a changed settings file by itself, and does not say so.
    const occasions: vscode.Event<unknown>[] = [
      server.changed.event,
      vscode.window.onDidChangeActiveTextEditor,
      vscode.window.onDidChangeWindowState,
      vscode.workspace.onDidSaveTextDocument,
    ];
    subscriptions.push(
      this.item,
      server.progressed.event((progress) => this.follow(progress)),
      ...occasions.map((occasion) => occasion(() => this.refresh())),
    );
  }

  private async refresh(): Promise<void> {
    const question = ++this.lastQuestion;
    const document = vscode.window.activeTextEditor?.document;
    const status = document && (await this.server.status(document));
    if (question !== this.lastQuestion) return;
    if (!this.server.isRunning) this.work.clear();
    this.status = status;
    this.statusChanged.fire(status);
    this.draw();
  }

  private follow({ token, value }: Progress): void {
    if (value.kind === 'begin') this.work.set(token, value.title);
    if (value.kind === 'end') this.work.delete(token);
    this.draw();
  }

  private draw(): void {
    const [work] = this.work.values();
    const problems = this.server.isRunning ? (this.status?.problems ?? []) : ['The server is not running'];
    const icon = work ? 'loading~spin' : problems.length > 0 ? 'warning' : 'book';
    this.item.text = `$(${icon}) ${plain(this.status?.languages.join(', ') ?? 'Spellwright')}`;
    this.item.tooltip = work ?? (problems.join('\n') || 'Spellwright');
    if (this.status || !this.server.isRunning) this.item.show();
    else this.item.hide();
  }
}
