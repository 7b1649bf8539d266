// Opens a map, with or without a run to beat, from a link that needs no server or from a file.
import { inflatePackage, isPackage } from '#web/shared/maps/package.ts';
import { bytesInLink } from '#web/shell/editor/link.ts';
import { orThrow } from '#web/shell/loading.ts';

import { loadEngine } from './engine.ts';

export interface Challenge {
  map: Blob;
  ghost?: Uint8Array;
}

async function openPackage(read: () => Blob): Promise<Challenge> {
  const { module } = await loadEngine();
  const { map, ghost } = orThrow(module.unpack(await inflatePackage(module, read)));
  return { map: new Blob([map]), ghost };
}

/** From location.hash. */
export const openLink = (hash: string): Promise<Challenge> => openPackage(() => bytesInLink(hash));

export const openFile = async (file: File): Promise<Challenge> =>
  (await isPackage(file)) ? openPackage(() => file) : { map: file };
