// The spelling panel and the substitutions panel, as quick picks.
import * as vscode from 'vscode';
import { applyAction, applyEdits } from './edits';
import { traitLabels, valueLabel } from './labels';
import { fromPosition, fromRange, plain, toRange, type CodeAction, type Range } from './protocol';
import type { Server } from './server';
import type { Settings } from './settings';

export const noticeMilliseconds = 4000;
/** Characters on each side of a word, so that the excerpt fits in a quick pick's title. */
const excerptReach = 30;

/** Selects the nearest misspelling in that direction, if there is one. */
export async function selectMisspelling(
  server: Server,
  editor: vscode.TextEditor,
  from: vscode.Position,
  options: { backward: boolean; wrap: boolean },
): Promise<vscode.Range | undefined> {
  const params = { position: fromPosition(from), ...options };
  const found = await server.ask<Range>('spellwright/nextMisspelling', editor.document, params);
  if (!found) return void vscode.window.setStatusBarMessage('No more misspellings', noticeMilliseconds);
  const range = toRange(found);
  editor.selection = new vscode.Selection(range.start, range.end);
  editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  return range;
}

export async function quickFixes(
  server: Server,
  document: vscode.TextDocument,
  range: vscode.Range,
): Promise<CodeAction[]> {
  const params = { range: fromRange(range), context: { diagnostics: [], only: ['quickfix'] } };
  return (await server.ask<CodeAction[]>('textDocument/codeAction', document, params)) ?? [];
}

/** The word among its neighbors: the panel may cover it in the editor. */
function excerpt(document: vscode.TextDocument, { start, end }: vscode.Range): string {
  const before = new vscode.Range(start.translate(0, -Math.min(start.character, excerptReach)), start);
  const after = new vscode.Range(end, end.translate(0, excerptReach));
  return `${document.getText(before)}«${document.getText(new vscode.Range(start, end))}»${document.getText(after)}`;
}

/** Walks the document from the top, until its end or Escape. */
export async function showSpellingPanel(server: Server, editor: vscode.TextEditor): Promise<void> {
  const { document } = editor;
  await server.execute({ command: 'spellwright.checkDocument', arguments: [{ uri: document.uri.toString() }] });
  for (let from = new vscode.Position(0, 0); ; ) {
    const range = await selectMisspelling(server, editor, from, { backward: false, wrap: false });
    if (!range) return;
    const version = document.version;
    const actions = await quickFixes(server, document, range);

    const changeByHand = async (): Promise<void> => {
      const newText = await vscode.window.showInputBox({ title: 'Change to', value: document.getText(range) });
      if (newText !== undefined) await applyEdits(document, version, [{ range: fromRange(range), newText }]);
    };
    const choice = await vscode.window.showQuickPick(
      [
        ...actions.map((action) => ({ label: plain(action.title), run: () => applyAction(server, document, action) })),
        { label: 'Change to something else…', run: changeByHand },
        { label: 'Next', run: async () => {} },
      ],
      { title: plain(excerpt(document, range)), placeHolder: actions[0]?.diagnostics?.[0]?.message },
    );
    if (!choice) return;
    await choice.run();
    // The selection has followed the edits.
    from = editor.selection.end;
  }
}

/** Changes the user's settings, until Escape. */
export async function showSubstitutionsPanel(server: Server, settings: Settings): Promise<void> {
  const active = vscode.window.activeTextEditor?.document;
  const document = active && server.has(active) ? active : undefined;
  for (let status; (status = await (document ? server.status(document) : server.generalStatus())); ) {
    const inForce = status.settings;
    const items = Object.entries(traitLabels).map(([key, { label, detail }]) => {
      // The first value is off, as "default" is.
      const values = settings.choices(key);
      const step = Math.max(values.indexOf(inForce[key]), 0);
      return {
        label: `$(${step > 0 ? 'pass-filled' : 'circle-large-outline'}) ${label}`,
        description: valueLabel(values[step]),
        detail,
        run: () => settings.setForUser(key, values[(step + 1) % values.length]),
      };
    });
    const placeHolder = `As you type prose${document && !status.allowsRewriting ? ' (never in this file)' : ''}`;
    const choice = await vscode.window.showQuickPick(items, { title: 'Substitutions', placeHolder });
    if (!choice) return;
    await choice.run();
  }
}
