// Where a track can come from, and the address that leads back to it.
import type { MainModule, OpenedTrack } from '#wasm/rc_shop.js';
import { linkedLevelId } from '#web/shared/party/linked-level.ts';
import { fragmentOf, parameter, query } from '#web/shell/address.ts';
import { bytesInLink } from '#web/shell/editor/link.ts';
import { downloaded } from '#web/shell/loading.ts';
import { fromBase64 } from '#web/shell/packed-text.ts';

import type { ListedTrack } from './listed-track.ts';

export interface Source {
  /** It starts a sentence. */
  name: string;
  /** Of one of the site's own tracks. */
  id?: string;
  /** Who published it, once a track of the library has opened. */
  author?: string;
  /** The subject of its leaderboard, if it has one. */
  board?: string;
  /** What a party calls it, if it can race it. */
  partyLevel?: string;
  /** Gives or throws a sentence for the player if it cannot. */
  open: (module: MainModule) => Promise<OpenedTrack | string> | OpenedTrack | string;
}

export const fromSite = ({ id, name, link }: ListedTrack): Source => ({
  name,
  id,
  board: `rc/track/${id}`,
  partyLevel: id,
  open: (module) => module.openLink(fromBase64(link)),
});

const fromLink = (hash: string): Source => ({
  name: 'The link’s track',
  partyLevel: linkedLevelId,
  open: (module) =>
    Promise.resolve(hash)
      .then((text) => bytesInLink(text).arrayBuffer())
      .then(
        (bytes) => module.openLink(bytes),
        () => 'The link is damaged or cut short.',
      ),
});

const fromLibrary = (id: string): Source => ({
  name: 'The library’s track',
  board: `rc/library/${id}`,
  partyLevel: `library-${id}`,
  async open(module) {
    const { fetchLink, fetchListing } = await downloaded('Part of the game', import('#web/shared/library/library.ts'));
    const [link, listing] = await Promise.all([fetchLink('rc', id), fetchListing('rc', id)]);
    this.author = listing.author;
    return module.openLink(await link.arrayBuffer());
  },
});

/** Whichever the page's address names, if any. */
export function sourceInAddress(tracks: ListedTrack[]): Source | undefined {
  if (fragmentOf(location.hash)) return fromLink(location.hash);
  if (parameter('library')) return fromLibrary(parameter('library'));
  const id = parameter('track');
  if (!id) return undefined;
  const listed = tracks.find((track) => track.id === id);
  return listed ? fromSite(listed) : { name: 'The link’s track', open: () => `This cup has no track “${id}”.` };
}

/** A venue's page with no track or cup but the one given, as `track=ID`. It keeps the rest, such as the choice of car. */
export function addressAt(path: string, field?: string): string {
  const kept = query()
    .slice(1)
    .split('&')
    .filter((each) => each !== '' && !/^(track|library|cup)(=|$)/.test(each));
  const fields = field === undefined ? kept : [field, ...kept];
  return fields.length === 0 ? path : `${path}?${fields.join('&')}`;
}
