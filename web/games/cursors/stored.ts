// The list of completed levels that Cursors stores, as both the game and an import read and write it.
import type { MainModule } from '#wasm/cursors.js';
import type { Summary } from '#web/shell/summary.ts';

import { paths } from './api.ts';

export const levelsIn = (data: unknown): number[] | undefined =>
  Array.isArray(data) ? data.filter((level): level is number => level === (Number(level) | 0)) : undefined;

export type ProgressRules = Pick<MainModule, 'cursorsMergeCompleted' | 'cursorsLevelToPlay'>;

/** '1–3, 7' */
function inRuns(levels: number[]): string {
  const lasts = levels.filter((level) => !levels.includes(level + 1));
  const firsts = levels.filter((level) => !levels.includes(level - 1));
  return firsts.map((first, run) => [...new Set([first, lasts[run]])].join('–')).join(', ');
}

export function summaryOf(rules: ProgressRules, completed: number[], levelCount: number): Summary {
  const done = rules.cursorsMergeCompleted(completed, []).filter((level) => level >= 1 && level <= levelCount);
  const next = rules.cursorsLevelToPlay(completed, levelCount);
  const which = done.length === 0 ? '' : `: ${done.length === 1 ? 'level' : 'levels'} ${inRuns(done)}`;
  return {
    text: `${String(done.length)} of ${String(levelCount)} completed${which}`,
    next: `${paths.practice}?level=${String(next)}`,
  };
}
