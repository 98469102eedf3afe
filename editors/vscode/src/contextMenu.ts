// What a right-click offers. A menu's titles are fixed, so the guesses come in a list of their own.
import * as vscode from 'vscode';
import { applyAction } from './edits';
import { noticeMilliseconds, quickFixes } from './panels';
import type { Published } from './protocol';
import type { Server } from './server';

/**
 * Keeps the menu's items to files that have findings. It cannot go by the word: the menu is drawn
 * before the extension hears of the click.
 */
export function followFindingsForMenu(server: Server): vscode.Disposable[] {
  const uris = new Set<string>();

  function announce(): void {
    const paths = [...uris].map((uri) => vscode.Uri.parse(uri).path);
    void vscode.commands.executeCommand('setContext', 'spellwright.pathsWithFindings', paths);
  }

  function take({ uri, version, diagnostics }: Published): void {
    const before = uris.size;
    if (version !== undefined && diagnostics.length > 0) uris.add(uri);
    else uris.delete(uri);
    if (uris.size !== before) announce();
  }

  function forgetIfStopped(): void {
    if (server.isRunning) return;
    uris.clear();
    announce();
  }

  return [server.published.event(take), server.changed.event(forgetIfStopped)];
}

function sayNothingIsHere(): void {
  vscode.window.setStatusBarMessage('No misspelled word here', noticeMilliseconds);
}

export async function showGuesses(server: Server, { document, selection }: vscode.TextEditor): Promise<void> {
  if ((await quickFixes(server, document, selection)).length === 0) return sayNothingIsHere();
  await vscode.commands.executeCommand('editor.action.codeAction', { kind: 'quickfix', apply: 'never' });
}

/** Runs the first quick fix with that command. Of those that learn, it is the one for the user. */
export async function acceptWord(
  server: Server,
  { document, selection }: vscode.TextEditor,
  command: 'spellwright.learnWord' | 'spellwright.ignoreWord',
): Promise<void> {
  const actions = await quickFixes(server, document, selection);
  const action = actions.find((candidate) => candidate.command?.command === command);
  return action ? applyAction(server, document, action) : sayNothingIsHere();
}
