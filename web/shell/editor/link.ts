// A link that holds a whole document, as Base64 after its #.
import { fragmentOf } from '../address.ts';
import { fromBase64, toBase64 } from '../packed-text.ts';

/** The most that a message may hold in Discord. */
export const chatLinkLength = 2000;

/** `path` is from the site's root. `write` is told how many bytes would leave the link short enough for a chat. */
export function linkWith(path: string, write: (roomBytes: number) => Uint8Array): string {
  const start = `${new URL(path, document.baseURI).href}#`;
  return start + toBase64(write(Math.max(0, Math.floor(((chatLinkLength - 1 - start.length) * 3) / 4))));
}

/** From location.hash. Throws if it is not Base64. */
export const bytesInLink = (hash: string): Blob => new Blob([fromBase64(fragmentOf(hash))]);
