// A physics step in WebAssembly, beside Rapier's two builds and Jolt.
import createWorkloads from '#wasm/workloads.js';

import { startInNode } from '../tools/park-module.ts';
import { type Benchmark, type Figure, median } from './figure.ts';
import type { Yard } from './peers/crowded-yard.ts';
import { inJolt } from './peers/jolt.ts';
import { inRapier, inRapierSimd } from './peers/rapier.ts';
import { inTurns } from './timing.ts';

const workloads = await startInNode(createWorkloads, 'workloads');
const { stepsPerRun: steps, carSpeed } = workloads;

interface Run {
  stepMs: number;
  ending: string;
}

/** In CPU time, which other programs disturb least. Building the world is not counted. */
function run(yard: Yard): Run {
  const start = process.threadCpuUsage();
  const ending = yard.run();
  const { user, system } = process.threadCpuUsage(start);
  const stepMs = (user + system) / 1000 / steps;
  yard.delete();
  return { stepMs, ending };
}

async function measure(yards: number, rounds: number): Promise<Figure[]> {
  const plan = { boxes: workloads.plan(yards), steps, carSpeed };
  const { ours, ...peers } = await inTurns(rounds, {
    ours: () => run(new workloads.CrowdedYard(yards)),
    Rapier: async () => run(await inRapier(plan)),
    'Rapier SIMD': async () => run(await inRapierSimd(plan)),
    Jolt: () => run(inJolt(plan)),
  });
  const timeOf = (runs: Run[]): number => median(runs.map(({ stepMs }) => stepMs));
  return Object.entries(peers).map(([name, theirs]) => ({
    work: `Physics step, ${String(plan.boxes.length)} boxes`,
    unit: 'ms',
    ours: timeOf(ours),
    peer: { name, theirs: timeOf(theirs), targetRatio: name === 'Rapier' ? 0.5 : undefined },
    note: `ours: ${ours[0]?.ending ?? ''}; theirs: ${theirs[0]?.ending ?? ''}`,
  }));
}

export const benchmarks: Benchmark[] = [
  { name: 'physics_step', measure: () => measure(1, 7) },
  { name: 'physics_tenfold', measure: () => measure(10, 1) },
];
