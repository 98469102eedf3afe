// The messages' shapes, and their conversion to and from VS Code's types. Both count in UTF-16.
import * as vscode from 'vscode';

export interface Position {
  line: number;
  character: number;
}

export interface Range {
  start: Position;
  end: Position;
}

export interface TextEdit {
  range: Range;
  newText: string;
}

export interface Diagnostic {
  range: Range;
  severity: number;
  source: string;
  code: string;
  message: string;
}

export interface Published {
  uri: string;
  /** Absent for a file that is not open. */
  version?: number;
  diagnostics: Diagnostic[];
}

export interface CodeAction {
  title: string;
  kind: string;
  isPreferred?: boolean;
  diagnostics?: Diagnostic[];
  edit?: { documentChanges: [{ textDocument: { version: number }; edits: TextEdit[] }] };
  command?: { command: string; arguments: unknown[] };
}

export interface Progress {
  token: string;
  value: { kind: 'begin' | 'report' | 'end'; title: string; message?: string };
}

export interface Status {
  languages: string[];
  availableLanguages: string[];
  allowsRewriting?: boolean;
  settings: Record<string, unknown>;
  problems: string[];
}

export function fromPosition({ line, character }: vscode.Position): Position {
  return { line, character };
}

export function fromRange(range: vscode.Range): Range {
  return { start: fromPosition(range.start), end: fromPosition(range.end) };
}

export function toRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(
    new vscode.Position(start.line, start.character),
    new vscode.Position(end.line, end.character),
  );
}

export function toDiagnostic({ range, message, severity, source, code }: Diagnostic): vscode.Diagnostic {
  return Object.assign(new vscode.Diagnostic(toRange(range), message, severity - 1), { source, code });
}

/** Notifications turn `[text](command:...)` into a link, and labels turn `$(name)` into an icon. */
export function plain(text: string): string {
  return text.replace(/(?<=[\]$])\(/g, '\u200b(');
}
