// Reads a model file. Only an exhibit that is one downloads this.
import createModule from '#wasm/gltf.js';
import wasmUrl from '#wasm/gltf.wasm?url';
import { bytesUpTo, download, loadModule, orThrow, sharedUntilFailure, withDeadline } from '#web/shell/loading.ts';

const loadGltf = sharedUntilFailure(() => loadModule(createModule, wasmUrl));

/** From the site's root. Gives the model as the viewer takes it. */
export async function readModel(path: string): Promise<Uint8Array> {
  const fetchFile = (name: string): Promise<Blob> =>
    withDeadline(async (signal) => (await download('The model', name, signal)).blob());
  const [gltf, file] = await Promise.all([loadGltf(), fetchFile(path)]);
  const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await bytesUpTo(blob, gltf.maxModelBytes));
  const bytes = await bytesOf(file);
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const sideFiles = await Promise.all(gltf.sideFilesOf(bytes).map((name) => fetchFile(folder + name).then(bytesOf)));
  return orThrow(gltf.readModel(bytes, sideFiles));
}
