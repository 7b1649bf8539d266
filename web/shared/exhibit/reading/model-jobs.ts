// The work of the viewer's worker: fetching a model with all that it needs, and reading it.
import createModule, { type MainModule } from '#wasm/model_viewer.js';
import { orThrow } from '#web/shell/loading.ts';

import { loadDraco } from './draco.ts';
import { type FileSource, MissingFile, readFile } from './files.ts';
import type { Port } from './messages.ts';
import { serveJobs } from './serve-jobs.ts';

export interface ModelJobs {
  /** Gives the model packed. */
  read(source: FileSource, path: string): Promise<Uint8Array>;
}

async function read(starting: Promise<MainModule>, source: FileSource, path: string): Promise<Uint8Array> {
  // The download does not wait for the module that knows the limit.
  let limit = Infinity;
  const isEnough = (size: number): boolean => size > limit;
  const [module, bytes] = await Promise.all([
    starting.then((started) => ((limit = started.maxModelBytes), started)),
    readFile(source, path, isEnough),
  ]);

  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  // The reader says what a missing file costs.
  const sideFile = (name: string): Promise<Uint8Array | undefined> =>
    readFile(source, folder + name.split('/').map(encodeURIComponent).join('/'), isEnough).catch((error: unknown) => {
      if (error instanceof MissingFile) return undefined;
      throw error;
    });
  const needs = orThrow(module.needsOf(bytes));
  const [sideFiles, draco] = await Promise.all([
    Promise.all(needs.sideFiles.map(sideFile)),
    needs.needsDraco ? loadDraco(source) : undefined,
  ]);
  const model = orThrow(module.readModel(bytes, sideFiles, draco));
  const packed = model.packed();
  model.delete();
  return packed;
}

export function serveModelJobs(port: Port): void {
  serveJobs(port, createModule, (module): ModelJobs => ({ read: (source, path) => read(module, source, path) }));
}
