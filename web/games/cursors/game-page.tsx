// The page of a room or of practice: one canvas, and the HUD once its module has started.
import { RotateCcw } from 'lucide';
import { type JSX, render } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { FailurePage } from '#web/shell/components/failure-page.tsx';
import { reasonOf } from '#web/shell/loading.ts';

export function GamePage(): JSX.Element {
  return (
    <main class="game-page">
      <canvas role="img" aria-label="The puzzle, with every player's cursor" />
      <div id="hud">
        <header class="top-bar">
          <h1>Cursors</h1>
          <span class="pill" role="status">
            Loading…
          </span>
        </header>
        <noscript>Cursors needs JavaScript, which is switched off.</noscript>
      </div>
    </main>
  );
}

/** `start` gives the HUD. If it fails, the page says why and offers to try again. */
export async function startGame(start: (canvas: HTMLCanvasElement) => Promise<JSX.Element>): Promise<void> {
  const canvas = document.querySelector('canvas');
  const hud = document.getElementById('hud');
  if (!canvas || !hud) return;
  const content = await start(canvas).catch((error: unknown) => (
    <FailurePage heading="Cursors did not start" reason={reasonOf(error)}>
      <Button isPrimary icon={RotateCcw} onClick={() => void startGame(start)}>
        Try again
      </Button>
    </FailurePage>
  ));
  render(null, hud);
  hud.replaceChildren();
  render(content, hud);
}
