// The player's bests. They never leave the browser.
import type { MainModule, Score } from '#wasm/pc.js';
import { Slot } from '#web/shell/storage.ts';

import { scoreIn } from '../stored.ts';

const prefix = 'pc.best.';
export const slotOf = (id: string): Slot => new Slot(prefix + id, { isProgress: true });

/** By the ids of their categories. */
export type Bests = Map<string, Score>;

export function readBest(module: MainModule, id: string): Score | undefined {
  const stored = slotOf(id).read();
  if (stored.state !== 'found') return undefined;
  return scoreIn(stored.data, (stars, seconds) => module.scoreFrom(stars, seconds));
}

export function readBests(module: MainModule): Bests {
  const bests: Bests = new Map();
  for (const id of Slot.namesUnder(prefix).map((name) => name.slice(prefix.length))) {
    const score = readBest(module, id);
    if (score) bests.set(id, score);
  }
  return bests;
}
