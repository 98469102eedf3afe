// The commands in the palette.
import * as vscode from 'vscode';
import { acceptWord, showGuesses } from './contextMenu';
import { languageLabel } from './labels';
import { selectMisspelling, showSpellingPanel, showSubstitutionsPanel } from './panels';
import { plain } from './protocol';
import type { Server } from './server';
import type { Manifest, Settings } from './settings';

/** Shows a failure itself: VS Code would render the links in its message. */
export function register<A extends unknown[]>(name: string, run: (...args: A) => Promise<unknown>): vscode.Disposable {
  return vscode.commands.registerCommand(name, (...args) =>
    run(...(args as unknown[] as A)).catch((error: Error) => {
      void vscode.window.showErrorMessage(plain(`Spellwright: ${error.message}`));
    }),
  );
}

async function chooseLanguages(server: Server, document: vscode.TextDocument): Promise<void> {
  const status = await server.status(document);
  const items = status?.availableLanguages.map((code) => ({
    code,
    label: plain(languageLabel(code)),
    description: plain(code),
    picked: status.languages.some((language) => language.replace('-', '_') === code.replace('-', '_')),
  }));
  items?.sort((first, second) => first.label.localeCompare(second.label));
  const chosen = await vscode.window.showQuickPick(items ?? [], {
    title: 'Languages of this document',
    placeHolder: 'Choose none to go back to the settings',
    canPickMany: true,
    matchOnDescription: true,
  });
  if (!chosen) return;
  const durations = [
    { label: 'Until it is closed', remember: false },
    { label: 'From now on', description: 'Writes the choice into the settings file', remember: true },
  ];
  const canRemember = chosen.length > 0 && document.uri.scheme === 'file';
  const duration = canRemember
    ? await vscode.window.showQuickPick(durations, { title: 'For how long?' })
    : durations[0];
  if (!duration) return;
  const languages = chosen.map(({ code }) => code).sort();
  const argument = { uri: document.uri.toString(), languages, remember: duration.remember };
  await server.execute({ command: 'spellwright.setLanguage', arguments: [argument] });
  server.changed.fire();
}

async function checkWorkspace(server: Server): Promise<void> {
  const workDoneToken = `workspace-${Date.now()}`;
  const options = { location: vscode.ProgressLocation.Notification, title: 'Checking spelling', cancellable: true };
  const summary = await vscode.window.withProgress(options, (progress, token) => {
    const reports = server.progressed.event((step) => step.token === workDoneToken && progress.report(step.value));
    return server
      .execute<{ files: number; findings: number }>({ command: 'spellwright.checkWorkspace', workDoneToken }, token)
      .finally(() => reports.dispose());
  });
  if (!summary) return;
  void vscode.window.showInformationMessage(`Spellwright: ${summary.findings} found in ${summary.files} files`);
  if (summary.findings > 0) await vscode.commands.executeCommand('workbench.actions.view.problems');
}

async function showMenu(manifest: Manifest): Promise<void> {
  const items = manifest.contributes.commands.map(({ title, command }) => ({ label: title, command }));
  const choice = await vscode.window.showQuickPick(items, { title: 'Spellwright' });
  if (choice) await vscode.commands.executeCommand(choice.command);
}

export function registerCommands(server: Server, settings: Settings, manifest: Manifest): vscode.Disposable[] {
  function inEditor(name: string, run: (editor: vscode.TextEditor) => Promise<unknown>): vscode.Disposable {
    return register(name, async () => {
      const editor = vscode.window.activeTextEditor;
      if (!editor || !server.has(editor.document)) throw new Error('No document that is being checked is active');
      await run(editor);
    });
  }

  return [
    inEditor('spellwright.next', (editor) =>
      selectMisspelling(server, editor, editor.selection.end, { backward: false, wrap: true }),
    ),
    inEditor('spellwright.previous', (editor) =>
      selectMisspelling(server, editor, editor.selection.start, { backward: true, wrap: true }),
    ),
    inEditor('spellwright.spelling', (editor) => showSpellingPanel(server, editor)),
    inEditor('spellwright.correct', (editor) => showGuesses(server, editor)),
    inEditor('spellwright.learn', (editor) => acceptWord(server, editor, 'spellwright.learnWord')),
    inEditor('spellwright.ignore', (editor) => acceptWord(server, editor, 'spellwright.ignoreWord')),
    register('spellwright.substitutions', () => showSubstitutionsPanel(server, settings)),
    inEditor('spellwright.language', ({ document }) => chooseLanguages(server, document)),
    inEditor('spellwright.document', ({ document }) =>
      server.execute({ command: 'spellwright.checkDocument', arguments: [{ uri: document.uri.toString() }] }),
    ),
    register('spellwright.workspace', () => checkWorkspace(server)),
    register('spellwright.restart', () => server.start()),
    register('spellwright.menu', () => showMenu(manifest)),
  ];
}
