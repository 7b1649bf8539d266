// The simulation of eight rivals, their driving included, through a whole race on each of RC's tracks.
import { readdirSync, readFileSync } from 'node:fs';

import createRace from '#wasm/race_workload.js';

import { startInNode } from '../tools/park-module.ts';
import type { Benchmark, Figure } from './figure.ts';

const folder = 'content/rc/tracks';

async function race(): Promise<Figure[]> {
  const { RivalsRace } = await startInNode(createRace, 'race_workload');
  return readdirSync(folder).map((name) => {
    const round = new RivalsRace(readFileSync(`${folder}/${name}`));
    const times: number[] = [];
    for (let goesOn = true; goesOn;) {
      const start = performance.now();
      goesOn = round.frame();
      times.push(performance.now() - start);
    }
    round.delete();
    const first = times[0] ?? NaN;
    const mean = times.reduce((sum, time) => sum + time) / times.length;
    const percentile99 = times.toSorted((a, b) => a - b)[Math.floor(0.99 * times.length)] ?? NaN;
    return {
      work: `A frame of eight cars on ${name}: 99th percentile`,
      unit: 'ms',
      ours: percentile99,
      ceiling: 2,
      note: `mean ${mean.toFixed(2)} ms; the first, which works out the lines, ${first.toFixed(0)} ms`,
    };
  });
}

export const benchmarks: Benchmark[] = [{ name: 'rc_race', measure: race }];
