// Park's WebAssembly module with its graphics and records. It is loaded once, by whichever screen needs it first.
import createModule, { type Course, type MainModule } from '#wasm/park.js';
import wasmUrl from '#wasm/park.wasm?url';
import { type Engine as GameEngine, engineOf } from '#web/shell/game-loop.ts';
import { bytesUpTo, download, loadModule, orThrow, sharedUntilFailure, withDeadline } from '#web/shell/loading.ts';

import type { Level } from './level.ts';
import { Records } from './records.ts';

export interface Engine extends GameEngine<MainModule> {
  records: Records;
}

export const loadEngine = sharedUntilFailure(async (): Promise<Engine> => {
  const module = await loadModule(createModule, wasmUrl);
  return { ...engineOf(module), records: new Records(module) };
});

/** The caller deletes the course. */
export async function loadCourse(source: Level | Blob): Promise<Course> {
  if (source instanceof Blob) {
    const { module } = await loadEngine();
    return orThrow(module.loadCourse(await bytesUpTo(source, module.maxMapBytes)));
  }
  const map = withDeadline(async (signal) => (await download('The level', source.mapUrl, signal)).arrayBuffer());
  const [{ module }, bytes] = await Promise.all([loadEngine(), map]);
  return orThrow(module.loadCourse(bytes));
}
