// Moves saves out of the browser's storage, and into it.
import { browserOnlyPrefix, noticeOwnWrites, progressStored, Slot } from '#web/shell/storage.ts';

import type { Saves } from './saves-file.ts';

export interface Change {
  name: string;
  /** Undefined for an empty slot. */
  before: string | undefined;
  after: string | undefined;
}

export const storedSaves = (): Saves =>
  new Map(
    Slot.namesUnder('')
      .filter((name) => !name.startsWith(browserOnlyPrefix))
      .map((name) => [name, new Slot(name).text() ?? '']),
  );

export const changesBetween = (before: Saves, after: Saves): Change[] =>
  [...new Set([...before.keys(), ...after.keys()])]
    .map((name) => ({ name, before: before.get(name), after: after.get(name) }))
    .filter((change) => change.before !== change.after);

export const storageIsFull =
  'This browser’s storage is full or switched off. Deleting drafts in the map builder, the track editor or the studio makes room.';

const growthOf = ({ before = '', after = '' }: Change): number => after.length - before.length;

/** All of them or, if storage refuses one, none. Returns whether it was all. */
export function apply(changes: Change[]): boolean {
  const made: Change[] = [];
  // Those that free room go first. Undoing in reverse passes only through states that have already fitted.
  for (const change of changes.toSorted((a, b) => growthOf(a) - growthOf(b))) {
    if (!new Slot(change.name).put(change.after)) {
      for (const { name, before } of made.reverse()) new Slot(name).put(before);
      return false;
    }
    made.push(change);
  }
  noticeOwnWrites();
  dispatchEvent(new Event(progressStored));
  return true;
}
