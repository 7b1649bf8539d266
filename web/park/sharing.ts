// A map, with or without a run to beat, as a link that needs no server or as a file.
import { fragmentOf } from '#web/shell/address.ts';
import { orThrow } from '#web/shell/loading.ts';
import { deflate, fromBase64, inflate, toBase64 } from '#web/shell/packed-text.ts';

import { loadEngine } from './engine.ts';

/** Chat and mail programs cut or refuse addresses that are much longer. */
const maxLinkLength = 8000;

export const packageExtension = '.park';
export const mapFileTypes = `.json,${packageExtension}`;

export const fileNameFor = (mapId: string, extension: string): string => mapId.replace(/[^\w-]/gu, '-') + extension;

export interface Challenge {
  map: Blob;
  ghost?: Uint8Array;
}

/** There is no link if it would be too long. */
export async function share(packed: BlobPart, opensAt: string): Promise<{ file: BlobPart; link: string | undefined }> {
  const file = await deflate(packed);
  const link = new URL(`${opensAt}#${toBase64(file)}`, document.baseURI).href;
  return { file, link: link.length <= maxLinkLength ? link : undefined };
}

async function openPackage(read: () => Blob): Promise<Challenge> {
  const { module } = await loadEngine();
  let bytes: ArrayBuffer;
  try {
    bytes = await inflate(read(), module.maxPackageBytes);
  } catch (cause) {
    throw new Error('It is damaged or cut short.', { cause });
  }
  const { map, ghost } = orThrow(module.unpack(bytes));
  return { map: new Blob([map]), ghost };
}

/** From location.hash. */
export const openLink = (hash: string): Promise<Challenge> =>
  openPackage(() => new Blob([fromBase64(fragmentOf(hash))]));

export const openFile = async (file: File): Promise<Challenge> =>
  file.name.toLowerCase().endsWith(packageExtension) ? openPackage(() => file) : { map: file };
