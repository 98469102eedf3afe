// The walkthrough, whose steps are in `package.json`.
import * as vscode from 'vscode';
import { register } from './commands';

const shownKey = 'hasShownWalkthrough';
/** VS Code takes up to five seconds to load a walkthrough. */
const attempts = 100;
const pauseMilliseconds = 100;
// spellwright: ignore recieve definately
const sample = 'Right-click a word with a squiggle.\n\nYou will recieve guesses, and one is definately right.\n';

async function openSample(): Promise<void> {
  const document = await vscode.workspace.openTextDocument({ language: 'markdown', content: sample });
  await vscode.window.showTextDocument(document, vscode.ViewColumn.Beside);
}

/** Until a walkthrough is loaded, VS Code opens its own instead, and fails any command on its steps. */
async function becomesLoaded(step: string): Promise<boolean> {
  for (let attempt = 0; attempt < attempts; attempt++) {
    try {
      await vscode.commands.executeCommand('welcome.markStepIncomplete', step);
      return true;
    } catch {
      await new Promise<void>((resume) => setTimeout(resume, pauseMilliseconds));
    }
  }
  return false;
}

/** VS Code opens a walkthrough itself only if the extension is installed while its window is open. */
async function showOnce({ globalState, extension }: vscode.ExtensionContext): Promise<void> {
  const isWanted = vscode.workspace.getConfiguration('workbench.welcomePage.walkthroughs').get('openOnInstall');
  const walkthrough = `${extension.id}#start`;
  if (globalState.get(shownKey) || !isWanted || !(await becomesLoaded(`${walkthrough}#correct`))) return;
  await globalState.update(shownKey, true);
  // To the side, it leaves the focus where the user may be typing.
  const toSide = vscode.window.activeTextEditor !== undefined;
  await vscode.commands.executeCommand('workbench.action.openWalkthrough', walkthrough, toSide);
}

export function offerWalkthrough(context: vscode.ExtensionContext): vscode.Disposable {
  void showOnce(context);
  return register('spellwright.sample', openSample);
}
