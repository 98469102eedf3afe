// The part of VS Code's API that the extension uses, declared by hand so that it builds without npm.
// `tsc` checks the code against this file; only the editor test checks it against the real API.

declare module 'vscode' {
  export type Event<T> = (listener: (event: T) => unknown) => Disposable;
  export interface Disposable {
    dispose(): unknown;
  }
  export class EventEmitter<T> {
    event: Event<T>;
    fire(value: T): void;
  }
  export interface CancellationToken {
    onCancellationRequested: Event<unknown>;
  }
  export interface ExtensionContext {
    subscriptions: Disposable[];
    extensionPath: string;
    extension: { id: string; packageJSON: unknown };
    globalState: { get(key: string): unknown; update(key: string, value: unknown): PromiseLike<void> };
  }

  export class Uri {
    static parse(value: string): Uri;
    static file(path: string): Uri;
    scheme: string;
    path: string;
  }
  export class Position {
    constructor(line: number, character: number);
    line: number;
    character: number;
    translate(lines: number, characters: number): Position;
  }
  export class Range {
    constructor(start: Position, end: Position);
    start: Position;
    end: Position;
    isEmpty: boolean;
    isSingleLine: boolean;
    isEqual(other: Range): boolean;
  }
  export class Selection extends Range {}
  export interface TextDocument {
    uri: Uri;
    languageId: string;
    version: number;
    isDirty: boolean;
    getText(range?: Range): string;
    getWordRangeAtPosition(position: Position): Range | undefined;
    offsetAt(position: Position): number;
    positionAt(offset: number): Position;
  }
  export interface TextDocumentContentChangeEvent {
    range: Range;
    rangeOffset: number;
    text: string;
  }
  export interface TextDocumentChangeEvent {
    document: TextDocument;
    contentChanges: readonly TextDocumentContentChangeEvent[];
    /** Set for an undo or a redo. */
    reason: number | undefined;
  }
  export interface TextEditor {
    document: TextDocument;
    selection: Selection;
    revealRange(range: Range, type: TextEditorRevealType): void;
    setDecorations(type: Disposable, ranges: { range: Range; hoverMessage: MarkdownString }[]): void;
  }
  export interface NotebookEditor {
    notebook: { getCells(): { document: TextDocument }[] };
  }
  export enum TextEditorRevealType {
    InCenterIfOutsideViewport,
  }
  export class WorkspaceEdit {
    replace(uri: Uri, range: Range, text: string): void;
  }
  export class MarkdownString {
    appendCodeblock(text: string, language: string): MarkdownString;
  }

  export class Diagnostic {
    constructor(range: Range, message: string, severity: number);
    range: Range;
    message: string;
    severity: number;
    source?: string;
    code?: string;
  }
  export interface DiagnosticCollection extends Disposable {
    set(uri: Uri, diagnostics: Diagnostic[] | undefined): void;
    clear(): void;
  }
  export class CodeActionKind {
    static Empty: CodeActionKind;
    value: string;
    append(parts: string): CodeActionKind;
  }
  export class CodeAction {
    constructor(title: string, kind: CodeActionKind);
    isPreferred?: boolean;
    diagnostics?: Diagnostic[];
    command?: { title: string; command: string; arguments: unknown[] };
  }
  export interface CompletionList {
    isIncomplete: boolean;
    items: { label: string; kind: number; sortText: string; filterText: string; insertText: string; range: Range }[];
  }
  export interface DataTransfer {
    get(mimeType: string): { asString(): PromiseLike<string> } | undefined;
  }

  type Selector = { scheme: string }[];
  type Result<T> = Promise<T | undefined>;
  export namespace languages {
    function createDiagnosticCollection(name: string): DiagnosticCollection;
    function registerCodeActionsProvider(
      selector: Selector,
      provider: {
        provideCodeActions(
          document: TextDocument,
          range: Range,
          context: { only?: CodeActionKind },
          token: CancellationToken,
        ): Result<CodeAction[]>;
      },
      metadata: { providedCodeActionKinds: CodeActionKind[] },
    ): Disposable;
    function registerCompletionItemProvider(
      selector: Selector,
      provider: {
        provideCompletionItems(
          document: TextDocument,
          position: Position,
          token: CancellationToken,
        ): Result<CompletionList>;
      },
    ): Disposable;
    function registerInlineCompletionItemProvider(
      selector: Selector,
      provider: {
        provideInlineCompletionItems(
          document: TextDocument,
          position: Position,
          context: { triggerKind: number },
          token: CancellationToken,
        ): Result<{ insertText: string; range: Range }[]>;
      },
    ): Disposable;
    function registerDocumentLinkProvider(
      selector: Selector,
      provider: {
        provideDocumentLinks(document: TextDocument, token: CancellationToken): Result<{ range: Range; target: Uri }[]>;
      },
    ): Disposable;
    function registerDocumentPasteEditProvider(
      selector: Selector,
      provider: {
        provideDocumentPasteEdits(document: TextDocument, ranges: Range[], data: DataTransfer): Result<never>;
      },
      metadata: { providedPasteEditKinds: never[]; pasteMimeTypes: string[] },
    ): Disposable;
  }

  export interface WorkspaceFolder {
    uri: Uri;
    name: string;
  }
  export enum ConfigurationTarget {
    Global,
  }
  export type ConfigurationScope = Uri | { uri: Uri; languageId: string };
  type ConfigurationLevel = `${'global' | 'workspace' | 'workspaceFolder'}${'' | 'Language'}Value`;
  export interface WorkspaceConfiguration {
    get<T>(key: string): T | undefined;
    inspect(key: string): Partial<Record<ConfigurationLevel, unknown>> | undefined;
    update(key: string, value: unknown, target: ConfigurationTarget): PromiseLike<void>;
  }
  export namespace workspace {
    const isTrusted: boolean;
    const textDocuments: readonly TextDocument[];
    const workspaceFolders: readonly WorkspaceFolder[] | undefined;
    const workspaceFile: Uri | undefined;
    function getConfiguration(section: string, scope?: ConfigurationScope): WorkspaceConfiguration;
    function openTextDocument(options: { language: string; content: string }): PromiseLike<TextDocument>;
    function applyEdit(edit: WorkspaceEdit): PromiseLike<boolean>;
    const onDidOpenTextDocument: Event<TextDocument>;
    const onDidChangeTextDocument: Event<TextDocumentChangeEvent>;
    const onDidChangeNotebookDocument: Event<unknown>;
    const onDidSaveTextDocument: Event<TextDocument>;
    const onDidCloseTextDocument: Event<TextDocument>;
    const onDidChangeConfiguration: Event<{ affectsConfiguration(section: string): boolean }>;
    const onDidChangeWorkspaceFolders: Event<{ added: WorkspaceFolder[]; removed: WorkspaceFolder[] }>;
    const onDidGrantWorkspaceTrust: Event<void>;
  }

  export interface QuickPickItem {
    label: string;
    description?: string;
    detail?: string;
    picked?: boolean;
  }
  interface QuickPickOptions {
    title: string;
    placeHolder?: string;
    matchOnDescription?: boolean;
  }
  export enum ViewColumn {
    Beside,
  }
  export enum StatusBarAlignment {
    Right,
  }
  export interface StatusBarItem extends Disposable {
    name: string;
    text: string;
    tooltip: string;
    command: string;
    show(): void;
    hide(): void;
  }
  export enum ProgressLocation {
    Window,
    Notification,
  }
  export interface OutputChannel extends Disposable {
    appendLine(text: string): void;
  }
  export namespace window {
    const activeTextEditor: TextEditor | undefined;
    const visibleTextEditors: readonly TextEditor[];
    const visibleNotebookEditors: readonly NotebookEditor[];
    const onDidChangeVisibleNotebookEditors: Event<unknown>;
    const onDidChangeActiveTextEditor: Event<unknown>;
    const onDidChangeVisibleTextEditors: Event<unknown>;
    const onDidChangeWindowState: Event<unknown>;
    const onDidChangeTextEditorSelection: Event<{ textEditor: TextEditor; selections: Selection[] }>;
    function createOutputChannel(name: string): OutputChannel;
    function createStatusBarItem(id: string, alignment: StatusBarAlignment): StatusBarItem;
    function createTextEditorDecorationType(options: { textDecoration: string; rangeBehavior: number }): Disposable;
    function setStatusBarMessage(text: string, milliseconds: number): Disposable;
    function showTextDocument(document: TextDocument, column: ViewColumn): PromiseLike<TextEditor>;
    function showInformationMessage(message: string): PromiseLike<unknown>;
    function showWarningMessage(message: string): PromiseLike<unknown>;
    function showErrorMessage(message: string, ...buttons: string[]): PromiseLike<string | undefined>;
    function showInputBox(options: { title: string; value: string }): PromiseLike<string | undefined>;
    function showQuickPick<T extends QuickPickItem>(
      items: T[],
      options: QuickPickOptions & { canPickMany: true },
    ): PromiseLike<T[] | undefined>;
    function showQuickPick<T extends QuickPickItem>(items: T[], options: QuickPickOptions): PromiseLike<T | undefined>;
    function withProgress<T>(
      options: { location: ProgressLocation; title: string; cancellable?: boolean },
      task: (progress: { report(step: { message?: string }): void }, token: CancellationToken) => Promise<T>,
    ): PromiseLike<T>;
  }
  export enum DecorationRangeBehavior {
    ClosedClosed,
  }

  export namespace commands {
    function registerCommand(name: string, run: (...args: never[]) => unknown): Disposable;
    function executeCommand(name: string, ...args: unknown[]): PromiseLike<unknown>;
  }
}
