// The one way by which the extension changes text.
import * as vscode from 'vscode';
import { toRange, type CodeAction, type TextEdit } from './protocol';
import type { Server } from './server';

/**
 * Does nothing, and says so, unless the document is still at `version`. VS Code itself refuses the
 * edit if a key is pressed while it is on its way.
 */
export async function applyEdits(document: vscode.TextDocument, version: number, edits: TextEdit[]): Promise<boolean> {
  if (document.version !== version) return false;
  const change = new vscode.WorkspaceEdit();
  for (const edit of edits) change.replace(document.uri, toRange(edit.range), edit.newText);
  return vscode.workspace.applyEdit(change);
}

export async function applyAction(server: Server, document: vscode.TextDocument, action: CodeAction): Promise<void> {
  if (action.command) await server.execute({ command: action.command.command, arguments: action.command.arguments });
  const change = action.edit?.documentChanges[0];
  if (change && !(await applyEdits(document, change.textDocument.version, change.edits))) {
    throw new Error('The text has changed, or is read-only, so nothing was corrected');
  }
}
