// Rod's page as it is before the game has started.
import type { JSX } from 'preact';

import { Loading } from '#web/shell/components/loading.tsx';
import { canvasId } from '#web/shell/graphics.ts';

export const hudId = 'hud';

export function RodPage(): JSX.Element {
  return (
    <main>
      <canvas
        id={canvasId}
        role="img"
        aria-label="A rusty hot rod in a desert scrapyard. The checklist works it without a pointer."
      />
      <div id={hudId}>
        <Loading what="the yard" game="Rod">
          <a href="rod">Try again</a>.
        </Loading>
      </div>
    </main>
  );
}
