// Quick fixes, completions, predictions and links.
import * as vscode from 'vscode';
import { applyAction } from './edits';
import { register } from './commands';
import { fromPosition, fromRange, toDiagnostic, toRange } from './protocol';
import type { CodeAction, Range, TextEdit } from './protocol';
import { selector, type Server } from './server';

interface CompletionList {
  isIncomplete: boolean;
  items: { label: string; kind: number; sortText: string; filterText: string; textEdit: TextEdit }[];
}

/** An action runs as this command, because VS Code checks no version on an action's own edit. */
const applyCommand = 'spellwright.applyAction';

/** A link with another scheme, such as `command:`, could act in the editor. */
const linkSchemes = /^(https?|ftps?|mailto|tel):/i;

function toKind(name: string): vscode.CodeActionKind {
  return vscode.CodeActionKind.Empty.append(name);
}

export function provideFeatures(server: Server): vscode.Disposable[] {
  const { languages } = vscode;
  return [
    register(applyCommand, (document: vscode.TextDocument, action: CodeAction) =>
      applyAction(server, document, action),
    ),
    languages.registerCodeActionsProvider(
      selector,
      {
        async provideCodeActions(document, range, { only }, token) {
          const params = { range: fromRange(range), context: { diagnostics: [], only: only && [only.value] } };
          const actions = await server.ask<CodeAction[]>('textDocument/codeAction', document, params, token);
          return actions?.map((action) =>
            Object.assign(new vscode.CodeAction(action.title, toKind(action.kind)), {
              isPreferred: action.isPreferred,
              diagnostics: action.diagnostics?.map(toDiagnostic),
              command: { title: action.title, command: applyCommand, arguments: [document, action] },
            }),
          );
        },
      },
      { providedCodeActionKinds: ['quickfix', 'source.spellwright.fixAll'].map(toKind) },
    ),
    languages.registerCompletionItemProvider(selector, {
      async provideCompletionItems(document, position, token) {
        const params = { position: fromPosition(position) };
        const list = await server.ask<CompletionList>('textDocument/completion', document, params, token);
        const items = list?.items.map(({ textEdit, kind, ...item }) => ({
          ...item,
          kind: kind - 1,
          insertText: textEdit.newText,
          range: toRange(textEdit.range),
        }));
        return items && { isIncomplete: list?.isIncomplete === true, items };
      },
    }),
    languages.registerInlineCompletionItemProvider(selector, {
      async provideInlineCompletionItems(document, position, { triggerKind }, token) {
        const params = { position: fromPosition(position), context: { triggerKind: triggerKind + 1 } };
        type List = { items: { insertText: string; range: Range }[] };
        const list = await server.ask<List>('textDocument/inlineCompletion', document, params, token);
        return list?.items.map(({ insertText, range }) => ({ insertText, range: toRange(range) }));
      },
    }),
    languages.registerDocumentLinkProvider(selector, {
      async provideDocumentLinks(document, token) {
        type Link = { range: Range; target: string };
        const links = await server.ask<Link[]>('textDocument/documentLink', document, {}, token);
        return links
          ?.filter(({ target }) => linkSchemes.test(target))
          .map(({ range, target }) => ({ range: toRange(range), target: vscode.Uri.parse(target) }));
      },
    }),
  ];
}
