// What RC leaves in storage, as both the game and an import read and write it.
import type { Best } from '#wasm/rc.js';
import { counted } from '#web/shell/counted.ts';
import { isRecord } from '#web/shell/storage.ts';
import type { Summary } from '#web/shell/summary.ts';

import { shopPath } from './places.ts';

/** The module judges the numbers. */
export function bestIn(data: unknown): Best | undefined {
  const { steps, score } = isRecord(data) ? data : {};
  return typeof steps === 'number' && typeof score === 'number' ? { steps, score } : undefined;
}

/** From the names of the saves that there are. */
export function summaryOf(names: string[], challenges: number): Summary {
  const count = (kind: string): number => names.filter((name) => name.startsWith(`rc.${kind}.`)).length;
  const anyOf = (kind: string, one: string, many: string): string[] =>
    count(kind) === 0 ? [] : [counted(count(kind), one, many)];
  const won = count('best') === 0 ? [] : [`${String(count('best'))} of ${String(challenges)} challenges won`];
  const parts = [...won, ...anyOf('trophy', 'trophy', 'trophies'), ...anyOf('lap', 'track timed', 'tracks timed')];
  return { text: parts.join(' · ') || 'No trophy yet', next: shopPath };
}
