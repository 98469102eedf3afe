// The typing traits. They follow the edits themselves, so `editor.formatOnType` need not be on.
import * as vscode from 'vscode';
import { applyEdits } from './edits';
import { fromPosition, fromRange, type Status, type TextEdit } from './protocol';
import { commitScheme, selector, type Server } from './server';

/** One key. Enter brings indentation with it, and a quotation mark may bring its closing mark. */
const keystroke = /^(?:\r?(\n)[ \t]*|(["'])\2|(.))$/;

export function followTyping(server: Server, statusChanged: vscode.Event<Status | undefined>): vscode.Disposable[] {
  /** The text that is about to be pasted. */
  let pasting: string | undefined;
  /** The selection, while it holds whole words. A word deleted any other way is about to be retyped. */
  let selectedWords: vscode.Range | undefined;
  let pasteWatcher: vscode.Disposable | undefined;

  async function substitute(document: vscode.TextDocument, method: string, params: object): Promise<void> {
    const version = document.version;
    const edits = await server.ask<TextEdit[]>(method, document, params);
    // A file that changed and is still clean was reloaded from the disk.
    const wasReloaded = document.uri.scheme === 'file' && !document.isDirty;
    if (edits?.length && !wasReloaded) await applyEdits(document, version, edits);
  }

  function follow({ document, contentChanges, reason }: vscode.TextDocumentChangeEvent): Promise<void> | undefined {
    const [change, ...others] = contentChanges;
    const [pasted, selected] = [pasting, selectedWords];
    pasting = selectedWords = undefined;
    const hasFocus = document === vscode.window.activeTextEditor?.document || document.uri.scheme === commitScheme;
    if (!change || others.length > 0 || reason !== undefined || !hasFocus) return;

    const end = document.positionAt(change.rangeOffset + change.text.length);
    if (change.text === '' ? selected?.isEqual(change.range) : change.text === pasted) {
      const range = fromRange(new vscode.Range(change.range.start, end));
      return substitute(document, 'spellwright/smartInsertDelete', { range });
    }
    const [, lineBreak, opener, character] = keystroke.exec(change.text) ?? [];
    const key = lineBreak ?? opener ?? character;
    // A typed closing mark replaces the one that came with its opener.
    if (key === undefined || !server.triggers.includes(key) || !(change.range.isEmpty || ')"\''.includes(key))) return;
    const position = fromPosition(opener ? end.translate(0, -1) : end);
    const params = { position, ch: key, options: { tabSize: 4, insertSpaces: true } };
    return substitute(document, 'textDocument/onTypeFormatting', params);
  }

  /** Every paste waits for such a provider, so there is one only while the trait is on. */
  function watchPastes(status: Status | undefined): void {
    if (status?.settings.smartInsertDelete !== true || !status.allowsRewriting) {
      pasteWatcher?.dispose();
      pasteWatcher = undefined;
      return;
    }
    pasteWatcher ??= vscode.languages.registerDocumentPasteEditProvider(
      selector,
      {
        async provideDocumentPasteEdits(_document, _ranges, data) {
          pasting = await data.get('text/plain')?.asString();
          return undefined;
        },
      },
      { providedPasteEditKinds: [], pasteMimeTypes: ['text/plain'] },
    );
  }

  function noteSelection(document: vscode.TextDocument, selection: vscode.Selection | undefined): void {
    const holdsWords =
      selection?.isSingleLine &&
      !selection.isEmpty &&
      document.getWordRangeAtPosition(selection.start)?.start.character === selection.start.character &&
      document.getWordRangeAtPosition(selection.end)?.end.character === selection.end.character;
    selectedWords = holdsWords ? selection : undefined;
  }

  return [
    server.edited.event(follow),
    statusChanged(watchPastes),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor, selections }) =>
      noteSelection(textEditor.document, selections[0]),
    ),
    { dispose: () => watchPastes(undefined) },
  ];
}
