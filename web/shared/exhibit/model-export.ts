// Writes a model as a file. Only a visitor who exports one downloads this.
import createModule from '#wasm/gltf.js';
import wasmUrl from '#wasm/gltf.wasm?url';
import { loadModule, offerFile, orThrow, sharedUntilFailure } from '#web/shell/loading.ts';

const loadGltf = sharedUntilFailure(() => loadModule(createModule, wasmUrl));

export type Destination = 'glb' | 'usdz' | 'quickLook';

export async function exportModel(packed: Uint8Array, name: string, destination: Destination): Promise<void> {
  const gltf = await loadGltf();
  const bytes = orThrow(destination === 'glb' ? gltf.writeGlb(packed, false) : gltf.writeUsdz(packed));
  if (destination !== 'quickLook') {
    offerFile(`${name}.${destination}`, bytes);
    return;
  }
  // iOS opens such a link in AR, provided that it holds a picture.
  const href = URL.createObjectURL(new Blob([bytes], { type: 'model/vnd.usdz+zip' }));
  const link = Object.assign(document.createElement('a'), { href, rel: 'ar', download: `${name}.usdz` });
  link.append(new Image());
  link.click();
}
