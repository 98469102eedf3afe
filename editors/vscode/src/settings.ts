// Decides which of VS Code's settings reach the server, which trusts all that it is sent.
import * as vscode from 'vscode';

interface Property {
  scope?: string;
  enum?: unknown[];
}

/** Our `package.json`, to which the build adds the server's settings. */
export interface Manifest {
  capabilities: { untrustedWorkspaces: { restrictedConfigurations: string[] } };
  contributes: {
    commands: { command: string; title: string }[];
    configuration: { properties: Record<string, Property> }[];
  };
}

const section = 'spellwright';
const clientKeys = ['path', 'showInProblems'];

/** The settings of the folders and documents in which they differ, by URI. */
interface ScopedSettings {
  folders: Record<string, object>;
  documents: Record<string, object>;
}

/**
 * The server reads a folder's `.vscode/settings.json` itself, and knows when to set it aside. It does
 * not read the parts for a language.
 */
function cSpellSettings(scope?: vscode.ConfigurationScope): object {
  const valuesOf = (key: string): unknown[] => {
    const found = vscode.workspace.getConfiguration('cSpell', scope).inspect(key) ?? {};
    return [
      found.globalValue,
      vscode.workspace.workspaceFile && found.workspaceValue,
      found.globalLanguageValue,
      found.workspaceLanguageValue,
      found.workspaceFolderLanguageValue,
    ].filter((value) => value !== undefined);
  };
  return { words: ['words', 'userWords'].flatMap(valuesOf).flat(), language: valuesOf('language').pop() };
}

/** A cell takes the settings of its notebook's folder. */
function placeOf({ uri }: vscode.TextDocument): vscode.Uri {
  return uri.scheme === 'vscode-notebook-cell' ? vscode.Uri.file(uri.path) : uri;
}

function areSame(first: object, second: object): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

export class Settings {
  private readonly properties: [string, Property][];
  private readonly restricted: string[];

  constructor(manifest: Manifest) {
    const shorten = (name: string): string => name.slice(section.length + 1);
    this.properties = manifest.contributes.configuration
      .flatMap((group) => Object.entries(group.properties))
      .map(([name, property]) => [shorten(name), property]);
    this.restricted = manifest.capabilities.untrustedWorkspaces.restrictedConfigurations.map(shorten);
  }

  get program(): string | undefined {
    const path = this.chosen('path');
    return typeof path === 'string' && path !== '' ? path : undefined;
  }

  get showsInProblems(): boolean {
    return this.chosen('showInProblems') !== false;
  }

  /** Only what was set: a default would hide the value in the user's `config.json`. */
  forServer(scope?: vscode.ConfigurationScope): object {
    const keys = this.properties.map(([key]) => key).filter((key) => !clientKeys.includes(key));
    return { ...Object.fromEntries(keys.map((key) => [key, this.chosen(key, scope)])), cSpell: cSpellSettings(scope) };
  }

  scopedForServer(documents: Iterable<vscode.TextDocument>): ScopedSettings {
    const scoped: ScopedSettings = { folders: {}, documents: {} };
    const folders = vscode.workspace.workspaceFolders ?? [];
    const general = this.forServer();
    // All or none, or a folder inside another would take that one's.
    if (folders.some(({ uri }) => !areSame(this.forServer(uri), general))) {
      for (const { uri } of folders) scoped.folders[uri.toString()] = this.forServer(uri);
    }
    for (const document of documents) {
      const own = this.ownSettings(document);
      if (own) scoped.documents[document.uri.toString()] = own;
    }
    return scoped;
  }

  /** Undefined unless its language makes them differ from its folder's. */
  private ownSettings(document: vscode.TextDocument): object | undefined {
    const uri = placeOf(document);
    const own = this.forServer({ uri, languageId: document.languageId });
    return areSame(own, this.forServer(uri)) ? undefined : own;
  }

  /** The values of a switch, or of a setting that lists its own. */
  choices(key: string): unknown[] {
    return this.property(key)?.enum ?? [false, true];
  }

  setForUser(key: string, value: unknown): PromiseLike<void> {
    return vscode.workspace.getConfiguration(section).update(key, value, vscode.ConfigurationTarget.Global);
  }

  private chosen(key: string, scope?: vscode.ConfigurationScope): unknown {
    const configuration = vscode.workspace.getConfiguration(section, scope);
    const found = configuration.inspect(key) ?? {};
    if (this.isTypingTrait(key)) return found.globalValue;
    const users = found.globalLanguageValue ?? found.globalValue;
    const forLanguage = found.workspaceFolderLanguageValue ?? found.workspaceLanguageValue;
    const workspaces = forLanguage ?? found.workspaceFolderValue ?? found.workspaceValue;
    if (!vscode.workspace.isTrusted && this.restricted.includes(key)) return users;
    if (users === undefined && workspaces === undefined) return undefined;
    if (key !== 'overrides') return configuration.get(key);
    // What the user sets for a language outranks what the workspace sets for all.
    if (workspaces === undefined || (found.globalLanguageValue && !forLanguage)) return users;
    if (!Array.isArray(workspaces)) return workspaces;
    return workspaces.map((override: object | null) =>
      Object.fromEntries(Object.entries(override ?? {}).filter(([inner]) => !this.isTypingTrait(inner))),
    );
  }

  private property(key: string): Property | undefined {
    return this.properties.find(([name]) => name === key)?.[1];
  }

  /** Only the user can set one. */
  private isTypingTrait(key: string): boolean {
    return this.property(key)?.scope === 'application';
  }
}
