import { render } from 'preact';

import createModule from '#wasm/rod.js';
import wasmUrl from '#wasm/rod.wasm?url';
import { StartFailure } from '#web/shell/components/start-failure.tsx';
import { canvasId } from '#web/shell/graphics.ts';
import { loadModule, reasonOf } from '#web/shell/loading.ts';
import { startShell } from '#web/shell/start.ts';

import './styles/rod.css';
import { Driver } from './driver.ts';
import { Hud } from './hud/hud.tsx';
import { hudId } from './page.tsx';

async function start(): Promise<void> {
  startShell();
  const canvas = document.getElementById(canvasId);
  const root = document.getElementById(hudId);
  if (!(canvas instanceof HTMLCanvasElement) || !root) throw new Error('This is not Rod’s page.');
  const screen = await loadModule(createModule, wasmUrl)
    .then((module) => <Hud driver={new Driver(module, canvas)} />)
    .catch((error: unknown) => <StartFailure game="Rod" reason={reasonOf(error)} />);
  root.replaceChildren();
  render(screen, root);
}

void start();
