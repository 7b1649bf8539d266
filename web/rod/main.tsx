import { RotateCcw } from 'lucide';
import { type JSX, render } from 'preact';

import createModule from '#wasm/rod.js';
import wasmUrl from '#wasm/rod.wasm?url';
import { Button } from '#web/shell/components/button.tsx';
import { canvasId } from '#web/shell/graphics.ts';
import { loadModule, reasonOf } from '#web/shell/loading.ts';
import { startShell } from '#web/shell/start.ts';

import './styles/rod.css';
import { Driver } from './driver.ts';
import { Hud } from './hud/hud.tsx';
import { hudId } from './page.tsx';

function Failure({ reason }: { reason: string }): JSX.Element {
  const reload = (): void => {
    location.reload();
  };
  return (
    <div class="interlude">
      <div class="panel">
        <h1>Rod did not start</h1>
        <p class="notice bad" role="alert">
          {reason}
        </p>
        <Button isPrimary icon={RotateCcw} onClick={reload}>
          Try again
        </Button>
      </div>
    </div>
  );
}

async function start(): Promise<void> {
  startShell();
  const canvas = document.getElementById(canvasId);
  const root = document.getElementById(hudId);
  if (!(canvas instanceof HTMLCanvasElement) || !root) throw new Error('This is not Rod’s page.');
  const screen = await loadModule(createModule, wasmUrl)
    .then((module) => <Hud driver={new Driver(module, canvas)} />)
    .catch((error: unknown) => <Failure reason={reasonOf(error)} />);
  root.replaceChildren();
  render(screen, root);
}

void start();
