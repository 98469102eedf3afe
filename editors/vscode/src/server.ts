// Runs the server, restarts it after a crash, and keeps its documents in step with the editor's.
import * as vscode from 'vscode';
import { fromRange, plain, type Progress, type Published, type Status } from './protocol';
import type { Settings } from './settings';
import { Transport } from './transport';

/** The commit box has a scheme of its own. */
export const commitScheme = 'vscode-scm';
export const selector = ['file', 'untitled', 'vscode-notebook-cell', commitScheme].map((scheme) => ({ scheme }));

/** A server that crashes this often within the window will crash again; the user is asked. */
const crashLimit = 5;
const crashWindowMilliseconds = 180_000;
/** VS Code gives an extension a few seconds to stop. */
const shutdownMilliseconds = 2000;

interface InitializeResult {
  capabilities: { documentOnTypeFormattingProvider: { firstTriggerCharacter: string; moreTriggerCharacter: string[] } };
}

const capabilities = {
  workspace: { workspaceEdit: { documentChanges: true }, workspaceFolders: true },
  textDocument: {
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ['quickfix', 'source'] } } },
    onTypeFormatting: {},
    publishDiagnostics: { versionSupport: true },
  },
  window: { workDoneProgress: true },
};

function folders(list: readonly vscode.WorkspaceFolder[]): { uri: string; name: string }[] {
  return list.map(({ uri, name }) => ({ uri: uri.toString(), name }));
}

export class Server {
  readonly published = new vscode.EventEmitter<Published>();
  readonly progressed = new vscode.EventEmitter<Progress>();
  /** Fires when the server comes or goes, and when its settings may have changed. */
  readonly changed = new vscode.EventEmitter<void>();
  /** Fires for an edit once the server has been told of it. */
  readonly edited = new vscode.EventEmitter<vscode.TextDocumentChangeEvent>();
  triggers: string[] = [];
  isRunning = false;

  private transport: Transport | undefined;
  private program = '';
  private sentScopes = '';
  private crashTimes: number[] = [];
  private readonly open = new Set<vscode.TextDocument>();
  private readonly log = vscode.window.createOutputChannel('Spellwright');

  constructor(private readonly context: vscode.ExtensionContext, private readonly settings: Settings) {
    const { workspace, window } = vscode;
    context.subscriptions.push(
      this.log,
      workspace.onDidOpenTextDocument(() => this.openDocuments()),
      window.onDidChangeVisibleTextEditors(() => this.openDocuments()),
      window.onDidChangeVisibleNotebookEditors(() => this.openDocuments()),
      workspace.onDidChangeNotebookDocument(() => this.openDocuments()),
      workspace.onDidChangeTextDocument((event) => this.didChange(event)),
      workspace.onDidSaveTextDocument((document) => this.notifyAbout(document, 'textDocument/didSave')),
      workspace.onDidCloseTextDocument((document) => {
        this.notifyAbout(document, 'textDocument/didClose');
        this.open.delete(document);
      }),
      workspace.onDidChangeConfiguration((event) => {
        if (['spellwright', 'cSpell'].some((section) => event.affectsConfiguration(section))) this.reconfigure();
      }),
      workspace.onDidGrantWorkspaceTrust(() => this.reconfigure()),
      workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        const event = { added: folders(added), removed: folders(removed) };
        this.notify('workspace/didChangeWorkspaceFolders', { event });
        this.reconfigure();
      }),
    );
  }

  /** Starts a server in place of any that is running. */
  async start(): Promise<void> {
    void this.stop();
    this.program = this.wantedProgram;
    // Not in the workspace, where a relative path would find the workspace's own files.
    const transport: Transport = new Transport(this.program, ['lsp'], this.context.extensionPath, {
      onMessage: (method, params) => void (this.transport === transport && this.receive(method, params)),
      onLog: (text) => this.log.appendLine(text),
      onExit: (cause, failure) => this.transport === transport && this.recover(cause, failure),
    });
    this.transport = transport;
    const result = await transport.request<InitializeResult>('initialize', {
      processId: null,
      rootUri: null,
      workspaceFolders: folders(vscode.workspace.workspaceFolders ?? []),
      capabilities,
    });
    if (!result || this.transport !== transport) return;
    const keys = result.capabilities.documentOnTypeFormattingProvider;
    this.triggers = [keys.firstTriggerCharacter, ...keys.moreTriggerCharacter];
    this.isRunning = true;
    this.notify('initialized', {});
    this.reconfigure();
  }

  async stop(): Promise<void> {
    const transport = this.transport;
    this.transport = undefined;
    this.isRunning = false;
    this.open.clear();
    this.sentScopes = '';
    this.changed.fire();
    if (!transport) return;
    setTimeout(() => transport.kill(), shutdownMilliseconds).unref();
    await transport.request('shutdown', undefined).catch(() => undefined);
    transport.notify('exit');
  }

  has(document: vscode.TextDocument): boolean {
    return this.open.has(document);
  }

  /** Resolves to undefined if the document is not being checked. */
  async ask<T>(
    method: string,
    document: vscode.TextDocument,
    params: object,
    token?: vscode.CancellationToken,
  ): Promise<T | undefined> {
    if (!this.has(document)) return undefined;
    return this.transport?.request<T>(method, { textDocument: { uri: document.uri.toString() }, ...params }, token);
  }

  async execute<T>(call: object, token?: vscode.CancellationToken): Promise<T | undefined> {
    if (!this.isRunning) throw new Error('The server is not running');
    return this.transport?.request<T>('workspace/executeCommand', call, token);
  }

  status(document: vscode.TextDocument): Promise<Status | undefined> {
    return this.ask('spellwright/status', document, { uri: document.uri.toString() });
  }

  async generalStatus(): Promise<Status | undefined> {
    if (!this.isRunning) throw new Error('The server is not running');
    return this.transport?.request<Status>('spellwright/status', {});
  }

  private get wantedProgram(): string {
    return this.settings.program ?? `${this.context.extensionPath}/server/bin/spellwright`;
  }

  private reconfigure(): void {
    if (this.wantedProgram !== this.program) return void this.start();
    this.notify('workspace/didChangeConfiguration', { settings: { spellwright: this.settings.forServer() } });
    this.sendScopedSettings();
    this.openDocuments();
    this.changed.fire();
  }

  /** The server checks every document again, so it hears only of a change. */
  private sendScopedSettings(): void {
    const scoped = this.settings.scopedForServer(this.open);
    const text = JSON.stringify(scoped);
    if (!this.isRunning || text === this.sentScopes) return;
    this.sentScopes = text;
    this.notify('spellwright/didChangeScopedSettings', scoped);
  }

  private notify(method: string, params: object): void {
    if (this.isRunning) this.transport?.notify(method, params);
  }

  private notifyAbout(document: vscode.TextDocument, method: string): void {
    if (this.has(document)) this.notify(method, { textDocument: { uri: document.uri.toString() } });
  }

  /** Other extensions open files behind the scenes; only those that the user sees are checked. */
  private openDocuments(): void {
    // A cell that is rendered, or scrolled out of view, has no editor.
    const cells = vscode.window.visibleNotebookEditors.flatMap(({ notebook }) => notebook.getCells());
    const shown = new Set([...vscode.window.visibleTextEditors, ...cells].map(({ document }) => document));
    const fresh = vscode.workspace.textDocuments.filter((document) => {
      const { uri } = document;
      const isShown = uri.scheme === commitScheme || shown.has(document);
      return isShown && !this.has(document) && selector.some(({ scheme }) => scheme === uri.scheme);
    });
    if (!this.isRunning || fresh.length === 0) return;
    for (const document of fresh) this.open.add(document);
    // First, so that wrong squiggles do not flash.
    this.sendScopedSettings();
    for (const document of fresh) {
      const { uri, languageId, version } = document;
      const textDocument = { uri: uri.toString(), languageId, version, text: document.getText() };
      this.notify('textDocument/didOpen', { textDocument });
    }
    this.changed.fire();
  }

  private didChange(event: vscode.TextDocumentChangeEvent): void {
    const { document, contentChanges } = event;
    if (!this.has(document) || contentChanges.length === 0) return;
    this.notify('textDocument/didChange', {
      textDocument: { uri: document.uri.toString(), version: document.version },
      contentChanges: contentChanges.map(({ range, text }) => ({ range: fromRange(range), text })),
    });
    this.edited.fire(event);
  }

  private receive(method: string, params: unknown): void {
    if (method === 'textDocument/publishDiagnostics') this.published.fire(params as Published);
    if (method === '$/progress') this.progressed.fire(params as Progress);
    if (method !== 'window/logMessage' && method !== 'window/showMessage') return;
    const { type, message } = params as { type: number; message: string };
    this.log.appendLine(message);
    if (method === 'window/logMessage') return;
    const show = type === 1 ? vscode.window.showErrorMessage : vscode.window.showWarningMessage;
    void show(plain(message));
    this.changed.fire();
  }

  private async recover(cause: string, failure: Error | undefined): Promise<void> {
    const now = Date.now();
    this.crashTimes = [...this.crashTimes.filter((time) => now - time < crashWindowMilliseconds), now];
    this.log.appendLine(`The server ended: ${failure?.message ?? cause}`);
    if (!failure && this.crashTimes.length < crashLimit) return this.start();
    this.crashTimes = [];
    await this.stop();
    const message = failure
      ? `Spellwright cannot run ${this.program} (${failure.message}). Check the setting "spellwright.path".`
      : `Spellwright's server ended ${crashLimit} times (${cause}). The Output panel has its last words.`;
    if (await vscode.window.showErrorMessage(plain(message), 'Restart')) await this.start();
  }
}
