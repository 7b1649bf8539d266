// Where an editor's drafts are stored, for any page that plays them.
import { isRecord, Slot } from '../storage.ts';

export interface StoredDraft {
  name: string;
  savedAt: number;
  /** The document's text, whatever its kind. */
  map: string;
}

export const draftSlot = (game: string, id: string): Slot => new Slot(`${game}.draft.${id}`, { isProgress: true });

/** Holds the id of the one that the editor last had open. */
export const openDraftSlot = (game: string): Slot => new Slot(`${game}.open-draft`);

export function storedDraftIds(game: string): string[] {
  const prefix = `${game}.draft.`;
  return Slot.namesUnder(prefix).map((name) => name.slice(prefix.length));
}

/** Its document is still to be checked. */
export function readDraft(game: string, id: string): StoredDraft | undefined {
  const stored = draftSlot(game, id).read();
  return stored.state === 'found' ? draftIn(stored.data) : undefined;
}

export function draftIn(data: unknown): StoredDraft | undefined {
  const { name, savedAt, map } = isRecord(data) ? data : {};
  if (typeof name !== 'string' || typeof savedAt !== 'number' || typeof map !== 'string') return undefined;
  return { name, savedAt, map };
}
