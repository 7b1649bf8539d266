import type { ComponentChildren, JSX } from 'preact';

import type { TrackFacts } from '#wasm/rc_shop.js';

/** The track from above. Children are drawn on it, in its square of 100 units. */
export function TrackOutline({ facts, children }: { facts: TrackFacts; children?: ComponentChildren }): JSX.Element {
  return (
    <svg class="outline" viewBox="0 0 100 100" aria-hidden="true">
      <path class="edge" d={facts.lapPath} />
      <path class="shortcuts" d={facts.shortcutPaths} />
      <path class="course" d={facts.lapPath} />
      <path class="finish" d={facts.finishPath} />
      {children}
    </svg>
  );
}
