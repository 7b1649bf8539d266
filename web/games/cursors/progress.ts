// The levels that this player has seen completed, in practice or in any room.
import { Observable } from '#web/shell/observable.ts';
import { Slot, type Stored } from '#web/shell/storage.ts';
import { leaveSummary } from '#web/shell/summary.ts';

import { levelsIn, summaryOf, union } from './stored.ts';

const slot = new Slot('cursors.completed', { isProgress: true });

/** In rising order. */
export const completedLevels = new Observable<number[]>([]);

function merge(stored: Stored): void {
  if (stored.state === 'found') completedLevels.value = union(completedLevels.value, levelsIn(stored.data) ?? []);
}

export function watchProgress(): void {
  slot.watch(merge);
}

export function recordCompleted(level: number, levelCount: number): void {
  merge(slot.read());
  completedLevels.value = union(completedLevels.value, [level]);
  if (slot.write(completedLevels.value)) leaveSummary('cursors', summaryOf(completedLevels.value, levelCount));
}
