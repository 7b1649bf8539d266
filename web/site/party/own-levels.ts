// The maps that a leader can bring: the link that they came from, their own drafts, and those in the library.
import { fetchListing, fetchMap, type Listing, type ListingsPage, searchAddress } from '#web/shared/library/library.ts';
import { ask } from '#web/shared/online/api.ts';
import { keptLinkedLevel, linkedLevelId } from '#web/shared/party/linked-level.ts';
import type { PartyLevel } from '#web/shared/party/messages.ts';
import { readDraft, storedDraftIds } from '#web/shell/editor/draft-storage.ts';
import { downloaded } from '#web/shell/loading.ts';

export interface OwnLevel extends PartyLevel {
  load(): Promise<Uint8Array>;
}

const libraryPrefix = 'library-';
const libraryPagesOffered = 5;

/** Without its spacing, even a map of 2,000 items is within a party's limit. */
const compact = (map: string): Uint8Array => new TextEncoder().encode(JSON.stringify(JSON.parse(map)));

/** Only RC's tracks have an Invite button on a link's page. */
export function linkedLevels(game: string): OwnLevel[] {
  const kept = game === 'rc' && keptLinkedLevel();
  if (!kept) return [];
  const load = async (): Promise<Uint8Array> => {
    const { fileOfLinkedTrack } = await downloaded('Part of the game', import('./linked-track.ts'));
    return compact(await fileOfLinkedTrack(kept.hash));
  };
  return [{ id: linkedLevelId, title: kept.name, load }];
}

/** The latest first. */
export const draftLevels = (game: string): OwnLevel[] =>
  storedDraftIds(game)
    .flatMap((id) => {
      const draft = readDraft(game, id);
      return draft ? [{ id, ...draft }] : [];
    })
    .sort((a, b) => b.savedAt - a.savedAt)
    .map(({ id, name, map }) => ({
      id: `draft-${id}`,
      title: name,
      load: () => Promise.resolve(compact(map)),
    }));

const levelOf = (game: string, { id, name }: Listing): OwnLevel => ({
  id: libraryPrefix + String(id),
  title: name,
  load: async () => compact(await (await fetchMap(game, String(id))).text()),
});

/** The most played, and the one that `wanted` names. */
export async function libraryLevels(game: string, wanted: string): Promise<OwnLevel[]> {
  const listings: Listing[] = [];
  for (let page = 1, pages = 1; page <= Math.min(pages, libraryPagesOffered); ++page) {
    const found = await ask<ListingsPage>(searchAddress(game, { sort: 'popular', page: String(page) }));
    listings.push(...found.maps);
    pages = found.pages;
  }
  const levels = listings.map((listing) => levelOf(game, listing));
  if (!wanted.startsWith(libraryPrefix) || levels.some(({ id }) => id === wanted)) return levels;
  return [levelOf(game, await fetchListing(game, wanted.slice(libraryPrefix.length))), ...levels];
}
