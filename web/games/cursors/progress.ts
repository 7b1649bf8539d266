// The levels that this player has seen completed, in practice or in any room.
import { Observable } from '#web/shell/observable.ts';
import { Slot, type Stored } from '#web/shell/storage.ts';
import { leaveSummary } from '#web/shell/summary.ts';

import { levelsIn, summaryOf, union } from './stored.ts';
import type { Driver } from './driver.ts';

const slot = new Slot('cursors.completed', { isProgress: true });

/** In rising order. */
export const completedLevels = new Observable<number[]>([]);

function merge(stored: Stored): void {
  if (stored.state === 'found') completedLevels.value = union(completedLevels.value, levelsIn(stored.data) ?? []);
}

function record(level: number, levelCount: number): void {
  merge(slot.read());
  completedLevels.value = union(completedLevels.value, [level]);
  if (slot.write(completedLevels.value)) leaveSummary('cursors', summaryOf(completedLevels.value, levelCount));
}

/** The sandbox is listed as a last level, but has no goal. */
export function keepProgress(driver: Driver, { hasSandbox }: { hasSandbox: boolean }): void {
  slot.watch(merge);
  let before = driver.status.value;
  driver.status.subscribe((now) => {
    // Walking into a room that has already finished does not count.
    const isWon = now.isComplete && !before.isComplete && now.level === before.level;
    before = now;
    const titles = driver.scenery.value?.levelTitles;
    if (isWon && titles) record(now.level, titles.length - Number(hasSandbox));
  });
}
