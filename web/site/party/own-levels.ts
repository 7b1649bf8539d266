// The maps that a leader can bring to Park: their own drafts, and those in the library.
import { readDraft, storedDraftIds } from '#web/shared/maps/drafts.ts';
import { addressOf, ask, request } from '#web/shared/online/api.ts';
import type { PartyLevel } from '#web/shared/party/messages.ts';

export interface OwnLevel extends PartyLevel {
  load(): Promise<Uint8Array>;
}

interface Listing {
  id: number;
  name: string;
}

const libraryPrefix = 'library-';
const libraryPagesOffered = 5;

/** Without its spacing, even a map of 2,000 items is within a party's limit. */
const compact = (map: string): Uint8Array => new TextEncoder().encode(JSON.stringify(JSON.parse(map)));

/** The latest first. */
export const draftLevels = (): OwnLevel[] =>
  storedDraftIds()
    .flatMap((id) => {
      const draft = readDraft(id);
      return draft ? [{ id, ...draft }] : [];
    })
    .sort((a, b) => b.savedAt - a.savedAt)
    .map(({ id, name, map }) => ({
      id: `draft-${id}`,
      title: name,
      load: () => Promise.resolve(compact(map)),
    }));

const levelOf = ({ id, name }: Listing): OwnLevel => ({
  id: libraryPrefix + String(id),
  title: name,
  load: async () => compact(await (await request(addressOf('library/map', { id: String(id) }))).text()),
});

/** The most played, and the one that `wanted` names. */
export async function libraryLevels(wanted: string): Promise<OwnLevel[]> {
  const listings: Listing[] = [];
  for (let page = 1, pages = 1; page <= Math.min(pages, libraryPagesOffered); ++page) {
    const found = await ask<{ pages: number; maps: Listing[] }>(
      addressOf('library', { sort: 'popular', page: String(page) }),
    );
    listings.push(...found.maps);
    pages = found.pages;
  }
  const levels = listings.map(levelOf);
  if (!wanted.startsWith(libraryPrefix) || levels.some(({ id }) => id === wanted)) return levels;
  return [levelOf(await ask(addressOf('library/listing', { id: wanted.slice(libraryPrefix.length) }))), ...levels];
}
