// The bytes of a shared map, from a link or a .park file. A game's module reads what is in them.
import { fragmentOf } from '#web/shell/address.ts';
import { fromBase64, inflate } from '#web/shell/packed-text.ts';

export const packageExtension = '.park';
export const mapFileTypes = `.json,${packageExtension}`;

export const isPackage = (file: File): boolean => file.name.toLowerCase().endsWith(packageExtension);

/** From location.hash. Throws if it is not Base64. */
export const packageInLink = (hash: string): Blob => new Blob([fromBase64(fragmentOf(hash))]);

export async function inflatePackage(read: () => Blob, maxBytes: number): Promise<ArrayBuffer> {
  try {
    return await inflate(read(), maxBytes);
  } catch (cause) {
    throw new Error('It is damaged or cut short.', { cause });
  }
}
