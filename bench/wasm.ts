// Times the WebAssembly that ships, in Node. The argument is a pattern for the names to run.
import { readFileSync } from 'node:fs';

import createPhysics from '#wasm/physics_bench.js';
import createSolver from '#wasm/solver.js';
import { orThrow, startModule } from '#web/shell/loading.ts';

import { startPark } from '../tools/park-module.ts';

const runs = 7;
const wanted = new RegExp(process.argv[2] ?? '.');

function report(name: string, work: () => string | undefined): void {
  if (!wanted.test(name)) return;
  let label: string | undefined;
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    label = work();
    return performance.now() - start;
  }).sort((a, b) => a - b);
  console.log(`${name.padEnd(28)} ${(times[runs >> 1] ?? 0).toFixed(1).padStart(8)} ms  ${label ?? ''}`);
}

const physics = await startModule(
  createPhysics,
  new WebAssembly.Module(readFileSync('build/wasm/bin/physics_bench.wasm')),
);
const solver = await startModule(createSolver, new WebAssembly.Module(readFileSync('build/wasm/bin/solver.wasm')));
const park = await startPark();
const courtyard = readFileSync('content/park/levels/courtyard.json');

console.log(`\nWebAssembly, median of ${String(runs)} runs`);
report(`physics_${String(physics.stepsPerRun)}_steps`, () => {
  const yard = new physics.CrowdedYard();
  const hash = yard.run();
  yard.delete();
  return `hash ${hash}`;
});
report('solve_courtyard', () => {
  const answer = solver.solve(courtyard);
  return answer instanceof Uint8Array ? `${String(answer.length)} bytes` : answer.reason;
});
report('load_courtyard', () => {
  const course = orThrow(park.loadCourse(courtyard));
  new park.Drive(course).delete();
  course.delete();
  return undefined;
});
