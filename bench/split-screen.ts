// The page's CPU time for one of RC's frames, with one view and with four, in Chromium. It covers the pads, the
// simulation, the graphics calls, the HUD and its layout. The graphics card's own work is waited for, and not counted.
import { chromium } from '@playwright/test';

import { installClock, startServer } from '../tools/automation.ts';
import { launchOptions } from '../tools/chromium.ts';
import type { Benchmark, Figure } from './figure.ts';

const rounds = 4;
const framesPerRound = 12;

/** Runs in the page. Each car weaves along at full throttle. Gives each frame's time in milliseconds. */
function timeFrames([players, frames]: readonly [number, number]): number[] {
  const pads = Array.from({ length: players }, (_, index) => ({
    index,
    id: 'pad',
    mapping: 'standard',
    axes: [0, 0],
    buttons: Array.from({ length: 17 }, (__, button) => ({ value: button === 7 ? 1 : 0 })),
  }));
  Object.assign(navigator, { getGamepads: () => pads });
  const graphics = document.querySelector('canvas')?.getContext('webgl2');
  return Array.from({ length: frames }, (_, frame) => {
    for (const pad of pads) pad.axes[0] = 0.16 * Math.cos(1.3 * frame + pad.index);
    window.runFrames(20, 1000 / 60, false);
    document.body.getBoundingClientRect();
    const start = performance.now();
    window.runFrames(1, 1000 / 60, true);
    document.body.getBoundingClientRect();
    const elapsed = performance.now() - start;
    graphics?.readPixels(0, 0, 1, 1, graphics.RGBA, graphics.UNSIGNED_BYTE, new Uint8Array(4));
    return elapsed;
  });
}

/** Of the middle half, since the page's clock is too coarse for a median. */
function middleMean(times: number[]): number {
  const middle = times.toSorted((a, b) => a - b).slice(times.length / 4, (3 * times.length) / 4);
  return middle.reduce((sum, time) => sum + time) / middle.length;
}

async function measure(): Promise<Figure[]> {
  const server = await startServer();
  const browser = await chromium.launch(launchOptions);
  const context = await browser.newContext({ viewport: { width: 480, height: 300 }, serviceWorkers: 'block' });
  await installClock(context);
  const page = await context.newPage();
  await page.goto(`${server.url}rc?quality=high`);

  const times = new Map<number, number[]>([
    [1, []],
    [4, []],
  ]);
  // Taken in turns, after one round to warm up, so that a change in the machine's pace touches both.
  for (let round = 0; round <= rounds; ++round) {
    for (const [players, taken] of times) {
      await page.getByRole('button', { name: /^Local Multiplayer/ }).click();
      await page.evaluate(timeFrames, [players, 1] as const);
      const measured = await page.evaluate(timeFrames, [players, framesPerRound] as const);
      if (round > 0) taken.push(...measured);
      await page.getByRole('button', { name: 'Menu', exact: true }).click();
      await page.getByRole('button', { name: 'Return to menu' }).click();
    }
  }
  const [one = 0, four = 0] = [...times.values()].map(middleMean);
  await browser.close();
  server.stop();
  const peer = { name: 'one view', theirs: one, targetRatio: 2.5 };
  return [{ work: 'RC’s frame in the page, four views', unit: 'ms', ours: four, peer }];
}

export const benchmarks: Benchmark[] = [{ name: 'split_screen_frame', measure }];
