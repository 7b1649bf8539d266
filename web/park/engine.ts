// Park's WebAssembly module and what hangs on it. It is loaded once, by whichever screen needs it first.
import createModule, { type Course, type MainModule, type Stage } from '#wasm/park.js';
import wasmUrl from '#wasm/park.wasm?url';
import { Graphics } from '#web/shell/graphics.ts';
import { download, loadModule, orThrow, withDeadline } from '#web/shell/loading.ts';

import type { Level } from './level.ts';
import { Records } from './records.ts';

export interface Engine {
  module: MainModule;
  graphics: Graphics<Stage>;
  records: Records;
}

let loading: Promise<Engine> | undefined;

async function createEngine(): Promise<Engine> {
  const module = await loadModule(createModule, wasmUrl);
  const graphics = new Graphics((selector, quality) => new module.Stage(selector, quality));
  return { module, graphics, records: new Records(module) };
}

/** After a failure, the next call tries again. */
export function loadEngine(): Promise<Engine> {
  loading ??= createEngine().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** The caller deletes the course. */
export async function loadCourse(source: Level | Blob): Promise<Course> {
  if (source instanceof Blob) {
    const { module } = await loadEngine();
    // One byte over the limit is enough for the module to refuse a file of any size.
    return orThrow(module.loadCourse(await source.slice(0, module.maxMapBytes + 1).arrayBuffer()));
  }
  const map = withDeadline(async (signal) => (await download('The level', source.mapUrl, signal)).arrayBuffer());
  const [{ module }, bytes] = await Promise.all([loadEngine(), map]);
  return orThrow(module.loadCourse(bytes));
}
