// A map, with or without a run to beat, as a link that needs no server or as a file.
import { inflatePackage, isPackage, packageInLink } from '#web/maps/package.ts';
import { orThrow } from '#web/shell/loading.ts';
import { deflate, toBase64 } from '#web/shell/packed-text.ts';

import { loadEngine } from './engine.ts';

/** Chat and mail programs cut or refuse addresses that are much longer. */
const maxLinkLength = 8000;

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
  const { map, ghost } = orThrow(module.unpack(await inflatePackage(read, module.maxPackageBytes)));
  return { map: new Blob([map]), ghost };
}

/** From location.hash. */
export const openLink = (hash: string): Promise<Challenge> => openPackage(() => packageInLink(hash));

export const openFile = async (file: File): Promise<Challenge> =>
  isPackage(file) ? openPackage(() => file) : { map: file };
