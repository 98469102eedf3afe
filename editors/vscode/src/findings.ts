// Shows the server's diagnostics: as VS Code's own, or as look-alikes that stay out of Problems.
import * as vscode from 'vscode';
import { toDiagnostic, type Published } from './protocol';
import { commitScheme, type Server } from './server';
import type { Settings } from './settings';

/** By severity, in VS Code's order. */
const underlines = [
  'wavy var(--vscode-editorError-foreground)',
  'wavy var(--vscode-editorWarning-foreground)',
  'wavy var(--vscode-editorInfo-foreground)',
  'dotted var(--vscode-editorHint-foreground)',
];

export function showFindings(server: Server, settings: Settings): vscode.Disposable[] {
  const collection = vscode.languages.createDiagnosticCollection('spellwright');
  const decorations = underlines.map((underline) =>
    vscode.window.createTextEditorDecorationType({
      textDecoration: `underline ${underline}; text-decoration-skip-ink: none`,
      rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
    }),
  );
  /** The latest findings of each open document. */
  const latest = new Map<string, vscode.Diagnostic[]>();

  // Problems never lists the commit box, which takes no decorations.
  const isListed = (uri: vscode.Uri): boolean => settings.showsInProblems || uri.scheme === commitScheme;

  function decorate(editor: vscode.TextEditor): void {
    const { uri } = editor.document;
    const diagnostics = isListed(uri) ? [] : (latest.get(uri.toString()) ?? []);
    decorations.forEach((decoration, severity) => {
      const ranges = diagnostics
        .filter((diagnostic) => diagnostic.severity === severity)
        // Even escaped Markdown has its addresses turned into links; a code block does not.
        .map(({ range, message }) => ({
          range,
          hoverMessage: new vscode.MarkdownString().appendCodeblock(message, 'text'),
        }));
      editor.setDecorations(decoration, ranges);
    });
  }

  function take(published: Published): void {
    const uri = vscode.Uri.parse(published.uri);
    const key = uri.toString();
    const editors = vscode.window.visibleTextEditors.filter((editor) => editor.document.uri.toString() === key);
    const isOpen = published.version !== undefined;
    // A list for the newer text is on its way.
    if (isOpen && editors.some((editor) => editor.document.version !== published.version)) return;
    const diagnostics = published.diagnostics.map(toDiagnostic);
    if (isOpen) latest.set(key, diagnostics);
    else latest.delete(key);
    // What a workspace check finds in closed files has no other place to be seen.
    collection.set(uri, diagnostics.length > 0 && (!isOpen || isListed(uri)) ? diagnostics : undefined);
    editors.forEach(decorate);
  }

  function redraw(): void {
    if (!server.isRunning) {
      latest.clear();
      collection.clear();
    }
    for (const [key, diagnostics] of latest) {
      const uri = vscode.Uri.parse(key);
      collection.set(uri, isListed(uri) ? diagnostics : undefined);
    }
    vscode.window.visibleTextEditors.forEach(decorate);
  }

  return [
    collection,
    ...decorations,
    server.published.event(take),
    server.changed.event(() => server.isRunning || redraw()),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('spellwright.showInProblems')) redraw();
    }),
    vscode.window.onDidChangeVisibleTextEditors(() => vscode.window.visibleTextEditors.forEach(decorate)),
  ];
}
