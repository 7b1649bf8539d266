// The levels that this player has seen completed, in practice or in any room.
import { Observable } from '#web/shell/observable.ts';
import { Slot, type Stored } from '#web/shell/storage.ts';
import { leaveSummary } from '#web/shell/summary.ts';

import { levelsIn, type ProgressRules, summaryOf } from './stored.ts';

const slot = new Slot('cursors.completed', { isProgress: true });

/** In rising order. */
export const completedLevels = new Observable<number[]>([]);

function merge(rules: ProgressRules, stored: Stored, more: number[] = []): void {
  const found = stored.state === 'found' ? (levelsIn(stored.data) ?? []) : [];
  completedLevels.value = rules.cursorsMergeCompleted(completedLevels.value, [...found, ...more]);
}

export function watchProgress(rules: ProgressRules): void {
  slot.watch((stored) => {
    merge(rules, stored);
  });
}

export function recordCompleted(rules: ProgressRules, level: number, levelCount: number): void {
  merge(rules, slot.read(), [level]);
  if (slot.write(completedLevels.value)) leaveSummary('cursors', summaryOf(rules, completedLevels.value, levelCount));
}
