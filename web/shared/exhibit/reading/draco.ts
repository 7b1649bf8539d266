// Draco's decoder, which only a model that needs it downloads.
import type { MainModule } from '#wasm/draco.js';
import wasmUrl from '#wasm/draco.wasm?url';
import { downloaded, startModule } from '#web/shell/loading.ts';

import { compileFile, type FileSource } from './files.ts';

export async function loadDraco(source: FileSource): Promise<MainModule> {
  const [{ default: createModule }, code] = await Promise.all([
    downloaded('Draco’s decoder', import('#wasm/draco.js')),
    compileFile(source, wasmUrl),
  ]);
  return startModule(createModule, code);
}
