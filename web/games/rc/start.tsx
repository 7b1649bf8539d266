// What both of RC's pages do first.
import { type JSX, render } from 'preact';

import { StartFailure } from '#web/shell/components/start-failure.tsx';
import { canvasId, Graphics } from '#web/shell/graphics.ts';
import { loadModule, reasonOf } from '#web/shell/loading.ts';
import { startShell } from '#web/shell/start.ts';

import './styles/rc.css';
import type { Engine } from './driver.ts';
import { rootId } from './places.ts';

/** `screenFor` starts the graphics. */
export async function startRc<Module extends Engine['module']>(
  factory: (options: unknown) => Promise<Module>,
  wasmUrl: string,
  screenFor: (engine: Engine & { module: Module }) => JSX.Element,
): Promise<void> {
  startShell();
  const canvas = document.getElementById(canvasId);
  const root = document.getElementById(rootId);
  if (!(canvas instanceof HTMLCanvasElement) || !root) throw new Error('This is not RC’s page.');
  const screen = await loadModule(factory, wasmUrl)
    .then((module) => {
      const graphics = new Graphics(canvas, (selector, quality) => new module.Stage(selector, quality));
      return screenFor({ module, graphics });
    })
    .catch((error: unknown) => <StartFailure game="RC" reason={reasonOf(error)} />);
  root.replaceChildren();
  render(screen, root);
}
