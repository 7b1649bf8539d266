// Starts Park's WebAssembly module in Node, for the build, the tests and the benchmarks.
import { readFile } from 'node:fs/promises';

import createModule, { type MainModule } from '#wasm/park.js';
import { startModule } from '#web/shell/loading.ts';

export async function startPark(): Promise<MainModule> {
  const code = await readFile(new URL(import.meta.resolve('#wasm/park.wasm')));
  return startModule(createModule, await WebAssembly.compile(code));
}
