// Starts a page that is one game: the shell, its module, and then its screen or the reason that there is none.
import { type JSX, render } from 'preact';

import { StartFailure } from './components/start-failure.tsx';
import { type Engine, engineOf, type GameModule } from './game-loop.ts';
import { loadModule, reasonOf } from './loading.ts';
import { startShell } from './start.ts';

export async function startGame<Module extends GameModule>(
  name: string,
  rootId: string,
  factory: (options: unknown) => Promise<Module>,
  wasmUrl: string,
  screenFor: (engine: Engine<Module>) => JSX.Element,
): Promise<void> {
  startShell();
  const root = document.getElementById(rootId);
  if (!root) throw new Error(`This is not ${name}’s page.`);
  const screen = await loadModule(factory, wasmUrl)
    .then((module) => screenFor(engineOf(module)))
    .catch((error: unknown) => <StartFailure game={name} reason={reasonOf(error)} />);
  root.replaceChildren();
  render(screen, root);
}
