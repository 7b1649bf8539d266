// Where a toy town's map can come from, and the address that leads back to it.
import catalogue from 'virtual:park-maps';

import type { MainModule, Town } from '#wasm/toy_town.js';
import { inflatePackage, isPackage } from '#web/shared/maps/package.ts';
import { bytesInLink, chatLinkLength } from '#web/shell/editor/link.ts';
import { addressOf, request } from '#web/shared/online/api.ts';
import { fragmentOf } from '#web/shell/address.ts';
import { bytesUpTo, download, downloaded, orThrow, withDeadline } from '#web/shell/loading.ts';
import { deflate, toBase64 } from '#web/shell/packed-text.ts';
import { routeOf, withoutPunctuation } from '#web/shell/route.ts';

import { townsPath } from './places.ts';

export interface Source {
  /** It starts a sentence. */
  name: string;
  /** For a map that the site has. Any other goes whole into the address, as in a Park link. */
  parameter?: [name: 'level' | 'library', value: string];
  /** Of the link that it came in. */
  fragment?: string;
  open: (module: MainModule) => Promise<Town | string> | Town | string;
}

const openPackage = async (module: MainModule, read: () => Blob): Promise<Town | string> =>
  module.openPackage(await inflatePackage(module, read));

export function fromLevel(id: string): Source {
  const level = catalogue.levels.find((candidate) => candidate.id === id);
  return {
    name: level?.name ?? 'The link',
    parameter: ['level', id],
    open: async (module) => {
      if (!level) return `Park has no level “${id}”.`;
      return module.openMap(
        await withDeadline(async (signal) => (await download('The map', level.mapUrl, signal)).arrayBuffer()),
      );
    },
  };
}

const fromLibrary = (id: string): Source => ({
  name: 'The library’s map',
  parameter: ['library', id],
  open: async (module) => module.openMap(await (await request(addressOf('library/map', { id }))).arrayBuffer()),
});

export const fromDraft = (name: string, map: string): Source => ({ name, open: (module) => module.openMap(map) });

export const fromFile = (file: File): Source => ({
  name: file.name,
  open: async (module) =>
    (await isPackage(file))
      ? openPackage(module, () => file)
      : module.openMap(await bytesUpTo(file, module.maxMapBytes)),
});

/** A toy town's own link, or one of Park's that holds a map or names a level or a library map. */
export function fromLink(link: string): Source | undefined {
  const address = withoutPunctuation(link.trim());
  if (!URL.canParse(address, document.baseURI)) return undefined;
  const { origin, pathname, searchParams, hash } = new URL(address, document.baseURI);
  const isListing = routeOf(pathname).endsWith('/park/library');
  const fragment = fragmentOf(hash);
  if (fragment && !isListing)
    return { name: 'The link', fragment, open: (module) => openPackage(module, () => bytesInLink(hash)) };
  const level =
    searchParams.get('level') ?? catalogue.levels.find(({ path }) => routeOf(pathname).endsWith(`/${path}`))?.id;
  if (level) return fromLevel(level);
  const listing = isListing ? fragment : searchParams.get('library');
  if (!listing) return undefined;
  // The same number is another map here.
  if (origin !== location.origin) return { name: 'The link', open: () => 'It is to another site’s library.' };
  return fromLibrary(listing);
}

/** This page's address with no town in it. It keeps the rest, such as the choice of car. */
export function chooserAddress(): URL {
  const address = new URL(withoutPunctuation(location.href));
  for (const name of ['level', 'library']) address.searchParams.delete(name);
  address.hash = '';
  return address;
}

/** Throws a sentence for the player. Its address takes no further download, and so may be long. */
export async function openTown(module: MainModule, source: Source): Promise<Town & { address: URL }> {
  const town = orThrow(await source.open(module));
  const address = chooserAddress();
  if (source.parameter) address.searchParams.set(...source.parameter);
  else address.hash = source.fragment ?? toBase64(await deflate(town.packed));
  return { ...town, address };
}

/** Rewrites the page's address, if it holds a map in a way that a chat would not carry whole. */
export async function shortenAddress({ packed }: Town): Promise<void> {
  const { href, hash } = location;
  if (hash === '' || (href.length <= chatLinkLength && !/[_-]$/.test(hash))) return;
  const { linkTo } = await downloaded('Part of the game', import('#web/shared/maps/link.ts'));
  const short = new URL(await linkTo(townsPath + location.search, packed));
  if (location.href === href) history.replaceState(null, '', short);
}
