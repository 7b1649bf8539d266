// What RC leaves in storage, as both the game and an import read and write it.
import type { Best } from '#wasm/rc.js';
import { isRecord } from '#web/shell/storage.ts';
import type { Summary } from '#web/shell/summary.ts';

import { shopPath } from './places.ts';

/** The module judges the numbers. */
export function bestIn(data: unknown): Best | undefined {
  const { steps, score } = isRecord(data) ? data : {};
  return typeof steps === 'number' && typeof score === 'number' ? { steps, score } : undefined;
}

export const summaryOf = (won: number, challenges: number): Summary => ({
  text: `${String(won)} of ${String(challenges)} challenges won`,
  next: shopPath,
});
