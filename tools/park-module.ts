// Starts Park's WebAssembly modules in Node, for the build, the tests and the benchmarks.
import { readFile } from 'node:fs/promises';

import createModule, { type Course, type MainModule } from '#wasm/park.js';
import { startModule } from '#web/shell/loading.ts';

import { controlsOf, type Hold } from './key-script.ts';

export async function startInNode<Module>(
  factory: (options: unknown) => Promise<Module>,
  name: string,
): Promise<Module> {
  const code = await readFile(new URL(import.meta.resolve(`#wasm/${name}.wasm`)));
  return startModule(factory, await WebAssembly.compile(code));
}

export const startPark = (): Promise<MainModule> => startInNode(createModule, 'park');

/** Plays the keys on the course without drawing, and returns the replay. */
export function record(park: MainModule, course: Course, script: Hold[]): Uint8Array {
  const stage = new park.Stage('', '');
  const drive = new park.Game(course, false);
  const settings = { covered: { x: 0, y: 0 }, reducedMotion: true, showsGhost: false, showsGuideLines: false };
  drive.play();
  for (const hold of script) {
    for (let frame = 0; frame < hold.frames; ++frame) drive.advance(1 / 60, controlsOf(hold), stage, settings);
  }
  const replay = drive.replay();
  drive.delete();
  stage.delete();
  return replay;
}
