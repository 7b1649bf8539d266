// Where the map builder's drafts are stored, for any game that plays them.
import { isRecord, Slot } from '#web/shell/storage.ts';

export interface StoredDraft {
  name: string;
  savedAt: number;
  map: string;
}

const prefix = 'park.draft.';

export const draftSlot = (id: string): Slot => new Slot(prefix + id, { isProgress: true });

/** Holds the id of the one that the builder last had open. */
export const openDraftSlot = new Slot('park.open-draft');

export const storedDraftIds = (): string[] => Slot.namesUnder(prefix).map((name) => name.slice(prefix.length));

/** Its map is still to be checked. */
export function readDraft(id: string): StoredDraft | undefined {
  const stored = draftSlot(id).read();
  return stored.state === 'found' ? draftIn(stored.data) : undefined;
}

export function draftIn(data: unknown): StoredDraft | undefined {
  const { name, savedAt, map } = isRecord(data) ? data : {};
  if (typeof name !== 'string' || typeof savedAt !== 'number' || typeof map !== 'string') return undefined;
  return { name, savedAt, map };
}
