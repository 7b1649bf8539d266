// Park's WebAssembly module and what hangs on it. It is loaded once, by whichever screen needs it first.
import createModule, { type Course, type MainModule, type Stage } from '#wasm/park.js';
import wasmUrl from '#wasm/park.wasm?url';
import { canvasId, Graphics } from '#web/shell/graphics.ts';
import { bytesUpTo, download, loadModule, orThrow, sharedUntilFailure, withDeadline } from '#web/shell/loading.ts';

import type { Level } from './level.ts';
import { Records } from './records.ts';

export interface Engine {
  module: MainModule;
  graphics: Graphics<Stage>;
  records: Records;
}

export const loadEngine = sharedUntilFailure(async (): Promise<Engine> => {
  const module = await loadModule(createModule, wasmUrl);
  const canvas = document.getElementById(canvasId);
  if (!(canvas instanceof HTMLCanvasElement)) throw new Error('The page has no canvas.');
  const graphics = new Graphics(canvas, (selector, quality) => new module.Stage(selector, quality));
  return { module, graphics, records: new Records(module) };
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
