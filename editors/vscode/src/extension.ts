import type * as vscode from 'vscode';
import { registerCommands } from './commands';
import { followFindingsForMenu } from './contextMenu';
import { showFindings } from './findings';
import { provideFeatures } from './providers';
import { Server } from './server';
import { Settings, type Manifest } from './settings';
import { StatusBar } from './statusBar';
import { followTyping } from './typing';
import { offerWalkthrough } from './walkthrough';

let server: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const manifest = context.extension.packageJSON as Manifest;
  const settings = new Settings(manifest);
  server = new Server(context, settings);
  const statusBar = new StatusBar(server, context.subscriptions);
  context.subscriptions.push(
    ...showFindings(server, settings),
    ...followFindingsForMenu(server),
    ...followTyping(server, statusBar.statusChanged.event),
    ...registerCommands(server, settings, manifest),
    offerWalkthrough(context),
  );
  await server.start();
  // VS Code asks for a document's links as soon as a provider appears, and not again until an edit.
  context.subscriptions.push(...provideFeatures(server));
}

export function deactivate(): Promise<void> | undefined {
  return server?.stop();
}
