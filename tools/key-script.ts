// A drive written as text. Each line is a number of frames at 60 a second, then the keys held: '15 W A'.
import { readFileSync } from 'node:fs';

import type { Controls } from '#wasm/park.js';

export interface Hold {
  frames: number;
  /** Of W, S, A, D and Space. */
  keys: string[];
}

export function readKeyScript(name: string): Hold[] {
  const text = readFileSync(new URL(`../tests/fixtures/runs/${name}.keys`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => {
      const [frames, ...keys] = line.split(' ');
      return { frames: Number(frames), keys };
    });
}

export function controlsOf({ keys }: Hold): Controls {
  const held = (key: string): number => Number(keys.includes(key));
  const steering = { buttons: held('D') - held('A'), pad: 0, mouse: 0, slider: 0, isPrecise: false, usesTouch: false };
  return { forward: held('W'), backward: held('S'), brake: keys.includes('Space'), ...steering };
}
