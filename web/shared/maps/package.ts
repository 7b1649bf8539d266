// The bytes of a shared map, from a link or a .park file. A game's module reads what is in them.
import { bytesUpTo, orThrow } from '#web/shell/loading.ts';
import { inflate } from '#web/shell/packed-text.ts';

export const packageExtension = '.park';

const firstByteOf = async (blob: Blob): Promise<number | undefined> =>
  new Uint8Array(await blob.slice(0, 1).arrayBuffer())[0];

/** By zlib's first byte, with which no JSON starts. Phones and chat programs change a file's name. */
export const isPackage = async (file: Blob): Promise<boolean> => (await firstByteOf(file)) === 0x78;

function damaged(cause: unknown): never {
  throw new Error('It is damaged or cut short.', { cause });
}

interface LinkReader {
  maxPackageBytes: number;
  expandLink(link: ArrayBuffer): Uint8Array<ArrayBuffer> | string;
}

/** Gives what the module unpacks. */
export async function inflatePackage(module: LinkReader, read: () => Blob): Promise<ArrayBuffer> {
  const maxBytes = module.maxPackageBytes;
  const packed = await Promise.resolve().then(read).catch(damaged);
  // From version 2 on a link starts with its version, and zlib data never starts with so little.
  if (((await firstByteOf(packed)) ?? 8) >= 8) return inflate(packed, maxBytes).catch(damaged);
  return orThrow(module.expandLink(await bytesUpTo(packed, maxBytes))).buffer;
}
