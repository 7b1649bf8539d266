// What the library's components know of a game, and the library's addresses on the server.
import { addressOf, ask, request, send } from '#web/shared/online/api.ts';

/** A published map, as the server describes it. */
export interface Listing {
  id: number;
  name: string;
  author: string;
  isMine: boolean;
  tier: number;
  players: number;
  /** A score, or steps in a game that ranks by time. */
  best: number | null;
}

export interface ListingsPage {
  page: number;
  pages: number;
  total: number;
  maps: Listing[];
}

export interface GameLibrary {
  /** As the server names it. */
  game: string;
  /** What its players call a map. */
  noun: string;
  /** Where that map is played, from the site's root. */
  pathOf: (listing: Listing) => string;
  /** Where maps are made. */
  editor: { noun: string; path: string };
}

export const searchAddress = (game: string, query: Record<string, string>): string =>
  addressOf('library', { game, ...query });

export const previewAddress = (game: string, id: string): string => addressOf('library/preview', { game, id });

export const fetchListing = (game: string, id: string): Promise<Listing> =>
  ask(addressOf('library/listing', { game, id }));

export const fetchMap = (game: string, id: string): Promise<Response> =>
  request(addressOf('library/map', { game, id }));

/** As the bytes of a link, for a game that has them. */
export const fetchLink = (game: string, id: string): Promise<Response> =>
  request(addressOf('library/link', { game, id }));

/** `unranked` says why the run has no rank. */
export const publish = (game: string, mapWithRun: BlobPart): Promise<Listing & { unranked?: string }> =>
  send('library', { game }, mapWithRun);

export const withdraw = (game: string, id: string): Promise<unknown> => send('library/withdraw', { game, id });
