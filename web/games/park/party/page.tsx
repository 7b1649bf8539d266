// The showdown's page as it is before the round has loaded.
import type { JSX } from 'preact';

import { canvasId } from '#web/shell/graphics.ts';

import { Loading } from '../loading.tsx';

export const rootId = 'showdown';

export function ShowdownPage(): JSX.Element {
  return (
    <main>
      <canvas id={canvasId} role="img" aria-label="The cars and their surroundings" />
      <div id={rootId} data-shows-stage>
        <Loading what="level" />
      </div>
    </main>
  );
}
