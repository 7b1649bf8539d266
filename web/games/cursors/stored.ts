// The list of completed levels that Cursors stores, as both the game and an import read and write it.
import type { Summary } from '#web/shell/summary.ts';

import { paths } from './api.ts';

export const levelsIn = (data: unknown): number[] | undefined =>
  Array.isArray(data) ? data.filter((level): level is number => Number.isInteger(level)) : undefined;

/** In rising order. */
export const union = (a: number[], b: number[]): number[] => [...new Set([...a, ...b])].sort((x, y) => x - y);

/** '1–3, 7' */
function inRuns(levels: number[]): string {
  const lasts = levels.filter((level) => !levels.includes(level + 1));
  const firsts = levels.filter((level) => !levels.includes(level - 1));
  return firsts.map((first, run) => [...new Set([first, lasts[run]])].join('–')).join(', ');
}

export function summaryOf(completed: number[], levelCount: number): Summary {
  const all = Array.from({ length: levelCount }, (_, index) => index + 1);
  const done = all.filter((level) => completed.includes(level));
  const next = all.find((level) => !done.includes(level)) ?? 1;
  const which = done.length === 0 ? '' : `: ${done.length === 1 ? 'level' : 'levels'} ${inRuns(done)}`;
  return {
    text: `${String(done.length)} of ${String(levelCount)} completed${which}`,
    next: `${paths.practice}?level=${String(next)}`,
  };
}
