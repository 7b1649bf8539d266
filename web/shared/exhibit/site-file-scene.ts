// Downloads and shows one of the site's own exhibits whose model is a file.
import createModule from '#wasm/model_viewer.js';
import wasmUrl from '#wasm/model_viewer.wasm?url';
import { startModule } from '#web/shell/loading.ts';

import type { ExhibitController, ExhibitScene } from './controller.ts';
import { openFileScene } from './file-scene.ts';
import { compileFile } from './reading/files.ts';
import type { ModelJobs } from './reading/model-jobs.ts';
import { ModuleWorker } from './reading/module-worker.ts';

export async function openScene(exhibit: ExhibitController): Promise<ExhibitScene> {
  const source = { base: document.baseURI };
  const code = compileFile(source, wasmUrl);
  const worker = new Worker(new URL('./reading/worker-main.ts', import.meta.url), { type: 'module' });
  const reader = new ModuleWorker<ModelJobs>(worker, code);
  const reading = reader.run('read', source, exhibit.contents.modelFile);
  const stop = (): void => {
    reader.stop();
  };
  reading.then(stop, stop);
  return openFileScene(exhibit, await startModule(createModule, await code), reading);
}
