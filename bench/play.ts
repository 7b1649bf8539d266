// Frames of each game in real play, at high and at low quality. If TINKERYARD_EARLIER names the program of another
// build, the two take turns.
import type { Browser, Page } from '@playwright/test';

import { installClock, plugInPads, runFrames, startProgram, startServer } from '../tools/automation.ts';
import { launch } from './browser.ts';
import { type Benchmark, type Drawing, type Figure, median } from './figure.ts';

interface Frame {
  wholeMs: number;
  triangles: number;
}

interface Play {
  name: string;
  address: string;
  lowTriangleCeiling: number;
  start(page: Page): Promise<void>;
}

const press = (page: Page, name: string | RegExp): Promise<void> => page.getByRole('button', { name }).first().click();

const rcWith = (name: string, players: number, lowTriangleCeiling: number): Play => ({
  name,
  address: 'rc?',
  lowTriangleCeiling,
  async start(page) {
    await press(page, /^Local Multiplayer/);
    await plugInPads(page, players);
    await page.getByRole('region', { name: `P${String(players)}` }).waitFor();
  },
});

const plays: Play[] = [
  {
    name: 'Park’s courtyard',
    address: 'park/play/courtyard?',
    lowTriangleCeiling: 50_000,
    async start(page) {
      await press(page, 'Start');
      await runFrames(page, 120);
      await page.keyboard.down('KeyW');
    },
  },
  {
    name: 'Rod',
    address: 'rod?#1-12333304-3f7f86-055',
    lowTriangleCeiling: 85_000,
    async start(page) {
      await page.getByRole('button', { name: 'Menu' }).waitFor();
      for (const key of ['KeyW', 'KeyA']) await page.keyboard.down(key);
    },
  },
  rcWith('RC', 1, 80_000),
  rcWith('RC, four views', 4, 200_000),
  {
    name: 'PC, exploded',
    address: 'pc?explode=1&',
    lowTriangleCeiling: 60_000,
    async start(page) {
      while (!(await page.locator('.stage[data-phase=working]').isVisible())) await runFrames(page, 1, { draws: true });
      await runFrames(page, 200);
      await press(page, 'Power on');
      await page.locator('.boot-screen').waitFor({ state: 'detached' });
    },
  },
];

/** Runs in the page. A frame lasts until its picture can be read. Both builds' triangles are counted as they are drawn. */
function timeFrames(count: number): Frame[] {
  const graphics = document.querySelector('canvas')?.getContext('webgl2');
  if (!graphics) throw new Error('The page has no graphics.');
  let triangles = 0;
  graphics.drawElementsInstanced = (mode, corners, type, offset, copies) => {
    triangles += (corners / 3) * copies;
    WebGL2RenderingContext.prototype.drawElementsInstanced.call(graphics, mode, corners, type, offset, copies);
  };
  return Array.from({ length: count }, () => {
    triangles = 0;
    const start = performance.now();
    window.runFrames(1, 1000 / 60, true);
    graphics.readPixels(0, 0, 1, 1, graphics.RGBA, graphics.UNSIGNED_BYTE, new Uint8Array(4));
    return { wholeMs: performance.now() - start, triangles };
  });
}

const sizes = {
  card: { viewport: { width: 1920, height: 1080 }, rounds: 6, frames: 30 },
  software: { viewport: { width: 1920, height: 1080 }, rounds: 3, frames: 1 },
};

async function open(browser: Browser, drawing: Drawing, url: string, play: Play, quality: string): Promise<Page> {
  const context = await browser.newContext({ viewport: sizes[drawing].viewport, serviceWorkers: 'block' });
  await installClock(context);
  const page = await context.newPage();
  await page.goto(url + play.address.replace(/(#.*)?$/, `quality=${quality}$1`));
  await play.start(page);
  // The two builds' pages give the PC's stage different sizes.
  await page.evaluate(() => {
    const stage = document.querySelector<HTMLElement>('.stage');
    if (stage) stage.style.cssText = 'position: fixed; inset: 0; margin: 0; width: 100vw; height: 100vh; border: 0';
  });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await runFrames(page, 30, { draws: 'refined' });
  return page;
}

async function compare(pages: Page[], drawing: Drawing, play: Play, quality: string): Promise<Figure[]> {
  const taken = pages.map((): Frame[] => []);
  for (let round = 0; round <= sizes[drawing].rounds; ++round) {
    for (const [index, page] of pages.entries()) {
      const frames = await page.evaluate(timeFrames, sizes[drawing].frames);
      if (round > 0) taken[index]?.push(...frames);
    }
  }
  const figure = (what: string, unit: string, of: (frames: Frame[]) => number, targetRatio?: number): Figure => {
    const [ours = NaN, theirs] = taken.map(of);
    const peer = theirs === undefined ? undefined : { name: 'the earlier build', theirs, targetRatio };
    return { work: `${play.name}, ${quality}: ${what}`, unit, ours, peer };
  };
  const triangles = (frames: Frame[]): number[] => frames.map((frame) => frame.triangles);
  return [
    figure('whole frame', 'ms', (frames) => median(frames.map(({ wholeMs }) => wholeMs)), quality === 'low' ? 0.5 : 1),
    {
      ...figure(
        'mean of all passes',
        'triangles',
        (frames) => triangles(frames).reduce((sum, count) => sum + count) / frames.length,
      ),
      ceiling: quality === 'low' ? play.lowTriangleCeiling : undefined,
      note: `${String(Math.max(...triangles(taken[0] ?? [])))} at most`,
    },
  ];
}

async function measure(drawing: Drawing): Promise<Figure[]> {
  const earlier = process.env.TINKERYARD_EARLIER;
  const servers = [await startServer(), ...(earlier === undefined ? [] : [await startProgram(earlier)])];
  const browser = await launch(drawing);
  const figures: Figure[] = [];
  for (const play of plays) {
    for (const quality of ['high', 'low']) {
      const pages = await Promise.all(servers.map(({ url }) => open(browser, drawing, url, play, quality)));
      figures.push(...(await compare(pages, drawing, play, quality)));
      for (const page of pages) await page.context().close();
    }
  }
  await browser.close();
  for (const server of servers) server.stop();
  return figures;
}

export const benchmarks: Benchmark[] = [{ name: 'play_frames', measure }];
