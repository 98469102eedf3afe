// Decides which of VS Code's settings reach the server, which trusts all that it is sent.
import * as vscode from 'vscode';

export interface Property {
  scope?: string;
  enum?: unknown[];
  type?: unknown;
  markdownDescription: string;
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

  /** The settings that only the user can set. */
  get typingTraits(): [string, Property][] {
    return this.properties.filter(([, property]) => property.scope === 'application');
  }

  get program(): string | undefined {
    const path = this.chosen('path');
    return typeof path === 'string' && path !== '' ? path : undefined;
  }

  get showsInProblems(): boolean {
    return this.chosen('showInProblems') !== false;
  }

  /** Only what was set: a default would hide the value in the user's `config.json`. */
  get forServer(): Record<string, unknown> {
    const keys = this.properties.map(([key]) => key).filter((key) => !clientKeys.includes(key));
    return Object.fromEntries(keys.map((key) => [key, this.chosen(key)]));
  }

  setForUser(key: string, value: unknown): PromiseLike<void> {
    return vscode.workspace.getConfiguration(section).update(key, value, vscode.ConfigurationTarget.Global);
  }

  private chosen(key: string): unknown {
    const configuration = vscode.workspace.getConfiguration(section);
    const { globalValue, workspaceValue } = configuration.inspect(key) ?? {};
    const isBarred = this.isTypingTrait(key) || (!vscode.workspace.isTrusted && this.restricted.includes(key));
    if (workspaceValue === undefined || isBarred) return globalValue;
    if (key !== 'overrides' || !Array.isArray(workspaceValue)) return configuration.get(key);
    return workspaceValue.map((override: object | null) =>
      Object.fromEntries(Object.entries(override ?? {}).filter(([inner]) => !this.isTypingTrait(inner))),
    );
  }

  private isTypingTrait(key: string): boolean {
    return this.typingTraits.some(([name]) => name === key);
  }
}
