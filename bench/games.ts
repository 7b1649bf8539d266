// Times the games' modules that ship, in Node.
import { readFileSync } from 'node:fs';

import createBenchViewer from '#wasm/bench_viewer.js';
import createPc from '#wasm/pc.js';
import createCareer from '#wasm/pc_career.js';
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

/** Each move is followed by all that the page then reads, shows and saves. */
async function workAtPcBench(): Promise<Figure[]> {
  const pc = await startInNode(createPc, 'pc');
  const shop = await startInNode(createCareer, 'pc_career');
  const viewer = await startInNode(createBenchViewer, 'bench_viewer');
  const display = {
    aspect: 1.6,
    isDark: false,
    reducedMotion: false,
    covered: { left: 0, right: 0, top: 0, bottom: 0 },
  };
  const build = (framesPerMove: number) => (): string => {
    const session = new pc.Session(1);
    const round = session.round();
    const view = framesPerMove > 0 ? new viewer.BenchView(round.viewState()) : undefined;
    let moves = 0;
    for (; !round.viewState().canPowerOn; ++moves) {
      const [first] = pc.listsOf(round).choices;
      if (first?.isProgress) round.play(first.action, first.target, first.option);
      else round.play('nextStep', 0, 0);
      pc.stateOf(session);
      session.save(0);
      view?.show(round.viewState());
      for (let frame = 0; frame < framesPerMove; ++frame) view?.advance(1 / 60, display);
    }
    view?.delete();
    session.delete();
    return `${String(moves)} moves, ${String(moves * framesPerMove)} frames`;
  };
  const askForHints = (): void => {
    const career = new shop.Career(1);
    career.accept(0);
    for (let move = 0; move < 100; ++move) {
      career.play('hint', 0, 0);
      shop.stateOf(career);
      career.viewState();
      career.save();
    }
    career.delete();
  };
  return [
    timed('Every move of a Guided build', runs, build(0)),
    timed('The same, with half a second of frames after each', runs, build(30)),
    timed('A hundred hints in the career', runs, askForHints),
  ];
}

export const benchmarks: Benchmark[] = [
  { name: 'load_courtyard', measure: loadCourtyard },
  { name: 'solve_courtyard', measure: solveCourtyard },
  { name: 'rc_finale_and_shop', measure: playRc },
  { name: 'pc_generate', measure: generatePc },
  { name: 'pc_bench', measure: workAtPcBench },
];
