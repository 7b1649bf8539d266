// A frame of a full map, with shadows, beside three.js drawing the same meshes.
import { join } from 'node:path';

import { chromium, type Page } from '@playwright/test';

import { launchOptions } from '../tools/chromium.ts';
import { bundlePage } from './bundle.ts';
import { type Benchmark, type Figure, median } from './figure.ts';
import type { Engine, FrameTime } from './frame-page.ts';
import { inTurns } from './timing.ts';

interface Trial {
  work: string;
  part: 'cpuMs' | 'wholeMs';
  items: number;
  /** Before those that count, for the meshes to be uploaded and the compilers to learn. */
  warmUpFrames: number;
  frames: number;
  targetRatio?: number;
}

async function compare(page: Page, trial: Trial, views: number): Promise<Figure> {
  const { work, part, items, warmUpFrames, frames, targetRatio } = trial;
  const town = await page.evaluateHandle((args) => window.prepareTown(...args), [items, views, part === 'cpuMs'] as const);
  const frameOf = (engine: Engine) => () => town.evaluate((draw, which) => draw(which), engine);
  const engines = { ours: frameOf('ours'), three: frameOf('three') };
  await inTurns(warmUpFrames, engines);
  const { ours, three } = await inTurns(frames, engines);
  const timeOf = (times: FrameTime[]): number => median(times.map((time) => time[part]));
  return {
    work: `${work}, ${String(items)} items, ${views === 1 ? 'one view' : 'four views'}`,
    unit: 'ms',
    ours: timeOf(ours),
    peer: { name: 'three.js', theirs: timeOf(three), targetRatio },
    note: `${String(ours[0]?.drawCalls)} and ${String(three[0]?.drawCalls)} draw calls`,
  };
}

async function measure(trial: Trial): Promise<Figure[]> {
  const site = await bundlePage('frame', 'bench/frame-page.ts');
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  // A page that is isolated gets a clock twenty times as fine.
  const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
  await page.route('**', (route) => route.fulfill({ path: join(site, new URL(route.request().url()).pathname), headers }));
  await page.goto('http://localhost/index.html');
  const figures = [await compare(page, trial, 1), await compare(page, trial, 4)];
  await browser.close();
  return figures;
}

const cpu = { work: 'CPU for a frame', part: 'cpuMs', warmUpFrames: 40, frames: 41 } as const;
const whole = { work: 'Whole frame in software', part: 'wholeMs', warmUpFrames: 1, frames: 1 } as const;

export const benchmarks: Benchmark[] = [
  { name: 'frame_cpu', measure: () => measure({ ...cpu, items: 2000, targetRatio: 0.5 }) },
  { name: 'frame_cpu_tenfold', measure: () => measure({ ...cpu, items: 20_000 }) },
  { name: 'frame_whole', measure: () => measure({ ...whole, items: 2000, targetRatio: 1 }) },
];
