// From a model's file to its first frame, in an exhibit's folder and in a least viewer on three.js. One host serves both.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

import { ball, glb, png, stack } from '../tests/browser/support/models.ts';
import { hostFiles } from '../tools/file-host.ts';
import { compress } from '../tools/site/compress.ts';
import { launch } from './browser.ts';
import { bundlePage } from './bundle.ts';
import { type Opening, watchOpening } from './exhibit-watch.ts';
import { type Benchmark, type Drawing, type Figure, median } from './figure.ts';
import { inTurns } from './timing.ts';

const rounds = 3;
const root = resolve('build/bench/exhibits');
const largestMs = 3000;
/** A click that waits longer than this is felt as a freeze. */
const longestTaskMs = 200;

function balls(triangles: number, parts: number): Buffer {
  const shape = ball(0.45, triangles / parts);
  return glb(stack(parts, () => ({ shape })));
}

function textured(): Buffer {
  const pictures = [3, 4, 5, 6].map((shift) => png(1024, (x, y) => [x >> 2, y >> 2, (((x ^ y) >> shift) & 1) * 255]));
  const shape = ball(0.45, 1000);
  return glb(stack(20, (index) => ({ shape, colour: [1, 1, 1], picture: pictures[index % pictures.length] })));
}

const [tenth, largest] = ['100,000 triangles in 50 parts', '1,000,000 triangles in 500 parts'];
const models: Record<string, () => Buffer> = {
  '8 boxes': () => glb(stack(8)),
  '20 balls with 4 pictures': textured,
  'Draco’s sheets': () => readFileSync('tests/fixtures/draco-sheets.glb'),
  [tenth]: () => balls(1e5, 50),
  '100,000 triangles in 500 parts': () => balls(1e5, 500),
  '1,000,000 triangles in 50 parts': () => balls(1e6, 50),
  [largest]: () => balls(1e6, 500),
};

interface Visit extends Opening {
  /** All but the model and the font. */
  kilobytes: number;
}

/** In a browser of its own, which has compiled no shader yet. */
async function visit(drawing: Drawing, folder: string): Promise<Visit> {
  const [host, browser] = await Promise.all([hostFiles(folder), launch(drawing)]);
  const page = await browser.newPage({ viewport: { width: 800, height: 450 } });
  await page.evaluate(() => document.createElement('canvas').getContext('webgl2')?.getError()); // Starts the driver.
  await page.addInitScript(watchOpening);
  await page.goto(host.url, { waitUntil: 'commit' });
  const opening = await page.evaluate(() => window.opening);
  await browser.close();
  host.stop();
  const counted = host.requests.filter(({ path }) => !/\.(glb|woff2)$/.test(path));
  return { ...opening, kilobytes: counted.reduce((sum, { bytes }) => sum + bytes / 1000, 0) };
}

async function foldersOf(model: Buffer, peerSite: string): Promise<{ ours: string; theirs: string }> {
  const [ours, theirs] = [join(root, 'ours'), join(root, 'theirs')];
  const file = join(theirs, 'models/model.glb');
  rmSync(root, { recursive: true, force: true });
  cpSync(peerSite, theirs, { recursive: true });
  mkdirSync(join(theirs, 'models'));
  writeFileSync(file, model);
  execFileSync('build/tinkeryard', ['exhibit', 'new', file, '-o', ours]);
  await compress(ours);
  return { ours, theirs };
}

async function measure(drawing: Drawing): Promise<Figure[]> {
  const peerSite = await bundlePage('three-viewer', 'bench/peers/three-viewer.ts', { preloads: false });
  const figures: Figure[] = [];
  const sent = new Map<string, number>();
  for (const [name, make] of Object.entries(models)) {
    const model = make();
    const folders = await foldersOf(model, peerSite);
    const { ours, theirs } = await inTurns(rounds, {
      ours: () => visit(drawing, folders.ours),
      theirs: () => visit(drawing, folders.theirs),
    });
    const figure = (work: string, unit: string, part: keyof Visit, targetRatio?: number): Figure => ({
      work: `${name}: ${work}`,
      unit,
      ours: median(ours.map((each) => each[part])),
      peer: { name: 'three.js', theirs: median(theirs.map((each) => each[part])), targetRatio },
    });
    const ceiling = name === largest ? largestMs : undefined;
    const sending = { ...figure('first frame sent', 'ms', 'sentMs', 0.5), ceiling };
    sent.set(name, sending.ours);
    figures.push(
      { ...figure('download', 'kB', 'kilobytes', 0.5), note: `and ${(model.length / 1000).toFixed()} kB of model` },
      sending,
      { ...figure('first frame drawn', 'ms', 'drawnMs', 0.5), ceiling },
      figure('finished picture drawn', 'ms', 'finishedMs'),
      { ...figure('longest task', 'ms', 'longestTaskMs'), ceiling: longestTaskMs },
    );
  }
  const growth = (sent.get(largest) ?? NaN) / (sent.get(tenth) ?? NaN);
  return [...figures, { work: 'Time for ten times the triangles and parts', unit: 'times', ours: growth, ceiling: 10 }];
}

export const benchmarks: Benchmark[] = [{ name: 'exhibit', measure }];
