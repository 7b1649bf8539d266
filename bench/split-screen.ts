// One of RC's frames, with one view and with four, in Chromium. The page's part covers the pads, the simulation, the
// graphics calls, the HUD and its layout. The whole frame lasts until the picture can be read.
import { installClock, plugInPads, runFrames, startServer } from '../tools/automation.ts';
import { launch } from './browser.ts';
import type { Benchmark, Drawing, Figure } from './figure.ts';

interface Frame {
  cpuMs: number;
  wholeMs: number;
}

const rounds = 4;
const framesPerRound = 12;

/** Runs in the page. */
function timeFrames(frames: number): Frame[] {
  const graphics = document.querySelector('canvas')?.getContext('webgl2');
  return Array.from({ length: frames }, () => {
    window.runFrames(20, 1000 / 60, false);
    document.body.getBoundingClientRect();
    const start = performance.now();
    window.runFrames(1, 1000 / 60, true);
    document.body.getBoundingClientRect();
    const cpuMs = performance.now() - start;
    graphics?.readPixels(0, 0, 1, 1, graphics.RGBA, graphics.UNSIGNED_BYTE, new Uint8Array(4));
    return { cpuMs, wholeMs: performance.now() - start };
  });
}

/** Of the middle half, since the page's clock is too coarse for a median. */
function middleMean(times: number[]): number {
  const middle = times.toSorted((a, b) => a - b).slice(times.length / 4, (3 * times.length) / 4);
  return middle.reduce((sum, time) => sum + time) / middle.length;
}

async function measure(drawing: Drawing): Promise<Figure[]> {
  const server = await startServer();
  const browser = await launch(drawing);
  const viewport = drawing === 'card' ? { width: 1920, height: 1080 } : { width: 480, height: 300 };
  const context = await browser.newContext({ viewport, serviceWorkers: 'block' });
  await installClock(context);
  const page = await context.newPage();
  await page.goto(`${server.url}rc?quality=high`);

  const times = new Map<number, Frame[]>([
    [1, []],
    [4, []],
  ]);
  // Taken in turns, after one round to warm up, so that a change in the machine's pace touches both.
  for (let round = 0; round <= rounds; ++round) {
    for (const [players, taken] of times) {
      await page.getByRole('button', { name: /^Local Multiplayer/ }).click();
      await plugInPads(page, players);
      await runFrames(page, 1, { draws: 'refined' });
      const measured = await page.evaluate(timeFrames, framesPerRound);
      if (round > 0) taken.push(...measured);
      await page.getByRole('button', { name: 'Menu', exact: true }).click();
      await page.getByRole('button', { name: 'Return to menu' }).click();
    }
  }
  await browser.close();
  server.stop();
  const figure = (work: string, part: keyof Frame, targetRatio?: number): Figure => {
    const [one = 0, four = 0] = [...times.values()].map((frames) => middleMean(frames.map((frame) => frame[part])));
    return { work, unit: 'ms', ours: four, peer: { name: 'one view', theirs: one, targetRatio } };
  };
  return [
    figure('RC’s frame in the page, four views', 'cpuMs', 2.5),
    figure('RC’s whole frame, four views', 'wholeMs'),
  ];
}

export const benchmarks: Benchmark[] = [{ name: 'split_screen_frame', measure }];
