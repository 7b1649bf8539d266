// Times the games' modules that ship, in Node.
import { readFileSync } from 'node:fs';

import createRc from '#wasm/rc.js';
import createSolver from '#wasm/solver.js';
import createViewer from '#wasm/viewer.js';
import { orThrow } from '#web/shell/loading.ts';

import { startInNode, startPark } from '../tools/park-module.ts';
import type { Benchmark, Figure } from './figure.ts';
import { timed } from './timing.ts';

const runs = 7;
const courtyard = readFileSync('content/park/levels/courtyard.json');

async function loadCourtyard(): Promise<Figure[]> {
  const park = await startPark();
  const load = (): void => {
    const course = orThrow(park.loadCourse(courtyard));
    new park.Game(course, false).delete();
    course.delete();
  };
  return [timed('Load the courtyard and build its models', runs, load)];
}

async function solveCourtyard(): Promise<Figure[]> {
  const solver = await startInNode(createSolver, 'solver');
  const solve = (): void => {
    const answer = solver.solve(courtyard);
    if (!(answer instanceof Uint8Array)) throw new Error(answer.reason);
  };
  return [timed('Solve the courtyard', runs, solve)];
}

async function playRc(): Promise<Figure[]> {
  const rc = await startInNode(createRc, 'rc');
  const shop = rc.openShop();
  const finale = readFileSync('tests/fixtures/rc/finale.replay');
  return [
    timed('Check the Grand Finale’s win', runs, () => `${String(orThrow(shop.check('finale', finale)).steps)} steps`),
    timed('Build the toy shop and its models', runs, () => {
      rc.openShop().delete();
    }),
  ];
}

async function generatePc(): Promise<Figure[]> {
  const viewer = await startInNode(createViewer, 'viewer');
  const sidecar = readFileSync('content/exhibits/pc.json', 'utf8');
  const generate = (): string => {
    const shown = orThrow(viewer.openViewer(sidecar));
    const { triangles } = shown.probe();
    shown.delete();
    return `${String(triangles)} triangles`;
  };
  return [
    { ...timed('Generate the PC, the first time', 1, generate), ceiling: 150 },
    timed('Generate the PC again', runs, generate),
  ];
}

export const benchmarks: Benchmark[] = [
  { name: 'load_courtyard', measure: loadCourtyard },
  { name: 'solve_courtyard', measure: solveCourtyard },
  { name: 'rc_finale_and_shop', measure: playRc },
  { name: 'pc_generate', measure: generatePc },
];
