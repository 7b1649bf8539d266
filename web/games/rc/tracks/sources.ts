// Where a track can come from, and the address that leads back to it.
import type { MainModule, OpenedTrack } from '#wasm/rc_shop.js';
import { fragmentOf, parameter, query } from '#web/shell/address.ts';
import { bytesInLink } from '#web/shell/editor/link.ts';
import { download, withDeadline } from '#web/shell/loading.ts';

import type { ListedTrack } from './listed-track.ts';

export interface Source {
  /** It starts a sentence. */
  name: string;
  /** Of one of the site's own tracks. */
  id?: string;
  /** The subject of its leaderboard, if it has one. */
  board?: string;
  /** What a party calls it, if it can race it. */
  partyLevel?: string;
  /** Gives or throws a sentence for the player if it cannot. */
  open: (module: MainModule) => Promise<OpenedTrack | string> | string;
}

export const fromSite = ({ id, name, path }: ListedTrack): Source => ({
  name,
  id,
  board: `rc/track/${id}`,
  partyLevel: id,
  open: async (module) =>
    module.openTrack(await withDeadline(async (signal) => (await download('The track', path, signal)).arrayBuffer())),
});

const fromLink = (hash: string): Source => ({
  name: 'The link’s track',
  open: (module) =>
    Promise.resolve(hash)
      .then((text) => bytesInLink(text).arrayBuffer())
      .then(
        (bytes) => module.openLink(bytes),
        () => 'The link is damaged or cut short.',
      ),
});

/** Whichever the page's address names, if any. */
export function sourceInAddress(tracks: ListedTrack[]): Source | undefined {
  if (fragmentOf(location.hash)) return fromLink(location.hash);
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
