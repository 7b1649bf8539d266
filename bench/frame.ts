// A frame of a full map, with shadows, beside three.js drawing the same meshes.
import { join } from 'node:path';

import type { Page } from '@playwright/test';

import { launch } from './browser.ts';
import { bundlePage } from './bundle.ts';
import { type Benchmark, type Drawing, type Figure, median } from './figure.ts';
import type { Engine, FrameTime, Setting } from './frame-page.ts';
import { inTurns } from './timing.ts';

const parts = { cpuMs: 'CPU for a frame', wholeMs: 'Whole frame' };
const targetRatios = { cpuMs: 0.5, wholeMs: 0.5 };
const usualItems = 2000;
/** In software too, since what is under a pixel is not drawn. */
const canvas = { width: 1920, height: 1080 };

interface Trial extends Omit<Setting, 'items' | 'views' | 'width' | 'height'> {
  parts: (keyof typeof parts)[];
  /** Before those that count, for the meshes to be uploaded and the compilers to learn. */
  warmUpFrames: number;
  frames: number;
}

/** Software takes many seconds over a real frame, so it times the calls on hollow meshes, and one real frame apart. */
const trials: Record<Drawing, Trial[]> = {
  software: [
    { parts: ['cpuMs'], isHollow: true, warmUpFrames: 12, frames: 11 },
    { parts: ['wholeMs'], isHollow: false, warmUpFrames: 1, frames: 1 },
  ],
  card: [{ parts: ['cpuMs', 'wholeMs'], isHollow: false, warmUpFrames: 100, frames: 101 }],
};

async function compare(page: Page, trial: Trial, items: number, views: number): Promise<Figure[]> {
  const town = await page.evaluateHandle((setting) => window.prepareTown(setting), {
    ...trial,
    ...canvas,
    items,
    views,
  });
  const frameOf = (engine: Engine) => () => town.evaluate((draw, which) => draw(which), engine);
  const engines = { ours: frameOf('ours'), three: frameOf('three'), simplified: frameOf('simplified') };
  await inTurns(trial.warmUpFrames, engines);
  const { ours, ...peers } = await inTurns(trial.frames, engines);
  return trial.parts.flatMap((part) =>
    Object.entries(peers).map(([peer, theirs]) => {
      const timeOf = (times: FrameTime[]): number => median(times.map((time) => time[part]));
      const targetRatio = items === usualItems ? targetRatios[part] : 1;
      return {
        work: `${parts[part]}, ${String(items)} items, ${views === 1 ? 'one view' : 'four views'}`,
        unit: 'ms',
        ours: timeOf(ours),
        peer:
          peer === 'three'
            ? { name: 'three.js', theirs: timeOf(theirs), targetRatio }
            : { name: 'three.js with our levels of detail', theirs: timeOf(theirs) },
        note: `${String(ours[0]?.drawCalls)} and ${String(theirs[0]?.drawCalls)} draw calls`,
      };
    }),
  );
}

async function measure(drawing: Drawing, items: number): Promise<Figure[]> {
  const site = await bundlePage('frame', 'bench/frame-page.ts');
  const browser = await launch(drawing);
  const page = await browser.newPage();
  // A page that is isolated gets a clock twenty times as fine.
  const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
  await page.route('**', (route) =>
    route.fulfill({ path: join(site, new URL(route.request().url()).pathname), headers }),
  );
  await page.goto('http://localhost/index.html');
  const figures: Figure[] = [];
  for (const trial of trials[drawing]) {
    if (drawing === 'software' && !trial.isHollow && items > usualItems) continue; // It would take many minutes.
    for (const views of [1, 4]) figures.push(...(await compare(page, trial, items, views)));
  }
  await browser.close();
  return figures;
}

export const benchmarks: Benchmark[] = [
  { name: 'town_frame', measure: (drawing) => measure(drawing, usualItems) },
  { name: 'town_tenfold', measure: (drawing) => measure(drawing, 10 * usualItems) },
];
