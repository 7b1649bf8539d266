// Times the WebAssembly that ships, in Node.
import { readFileSync } from 'node:fs';

import createPhysics from '#wasm/physics_bench.js';
import createRc from '#wasm/rc.js';
import createSolver from '#wasm/solver.js';
import createViewer from '#wasm/viewer.js';
import { orThrow } from '#web/shell/loading.ts';

import { startInNode, startPark } from '../tools/park-module.ts';
import { runInRapier } from './peers/rapier.ts';
import { report } from './report.ts';

const runs = 7;
const physics = await startInNode(createPhysics, 'physics_bench');
const solver = await startInNode(createSolver, 'solver');
const rc = await startInNode(createRc, 'rc');
const park = await startPark();
const viewer = await startInNode(createViewer, 'viewer');
const pcSidecar = readFileSync('content/exhibits/pc.json', 'utf8');
const courtyard = readFileSync('content/park/levels/courtyard.json');

console.log('\nWebAssembly');
report(`physics_${String(physics.stepsPerRun)}_steps`, runs, () => {
  const yard = new physics.CrowdedYard();
  const hash = yard.run();
  yard.delete();
  return `hash ${hash}`;
});
const plan = physics.plan();
report(`physics_${String(physics.stepsPerRun)}_steps_in_rapier`, runs, () =>
  runInRapier(plan, physics.stepsPerRun, physics.carSpeed),
);
const shop = rc.openShop();
const finale = readFileSync('tests/fixtures/rc/finale.replay');
report('rc_finale', runs, () => `${String(orThrow(shop.check('finale', finale)).steps)} steps`);
report('rc_open_shop', runs, () => {
  rc.openShop().delete();
});
report('solve_courtyard', runs, () => {
  const answer = solver.solve(courtyard);
  return answer instanceof Uint8Array ? `${String(answer.length)} bytes` : answer.reason;
});
report('load_courtyard', runs, () => {
  const course = orThrow(park.loadCourse(courtyard));
  new park.Drive(course).delete();
  course.delete();
});
const generatePc = (): string => {
  const shown = orThrow(viewer.openViewer(pcSidecar, ''));
  const { triangles } = shown.probe();
  shown.delete();
  return `${String(triangles)} triangles`;
};
report('pc_generate_first_time', 1, generatePc);
report('pc_generate', runs, generatePc);
