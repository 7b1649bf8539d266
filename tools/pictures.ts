// Plays the games and photographs them, for the hub, the posters and the docs. Its argument is a pattern for which.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

import { chromium, type Page } from '@playwright/test';

import { icons } from '#web/site/manifest.ts';

import { driveWithKeys, installClock, plugInPads, runFrames, startServer } from './automation.ts';
import { launchOptions } from './chromium.ts';
import { readKeyScript } from './key-script.ts';

/** Part of the canvas, in its own pixels, taken before the browser clears it. */
async function saveCrop(
  page: Page,
  path: string,
  area: [x: number, y: number, width: number, height: number],
): Promise<void> {
  const picture = await page.evaluate((from) => {
    window.runFrames(1, 0, 'refined');
    const crop = Object.assign(document.createElement('canvas'), { width: 1280, height: 800 });
    const stage = document.querySelector('canvas');
    if (stage) crop.getContext('2d')?.drawImage(stage, ...from, 0, 0, crop.width, crop.height);
    return crop.toDataURL('image/webp', 0.8);
  }, area);
  writeFileSync(path, await (await fetch(picture)).bytes());
}

const photograph = (page: Page, path: string): Promise<Buffer> =>
  page.screenshot({ path, scale: 'css', quality: 88, timeout: 0 });

async function photographPark(page: Page): Promise<void> {
  await page.goto(`${server.url}park/play/courtyard?quality=high`);
  for (const button of ['Start', 'Pause', 'Buttons', 'Resume'])
    await page.getByRole('button', { name: button }).click();
  await driveWithKeys(page, readKeyScript('courtyard').slice(0, -5));

  await saveCrop(page, 'web/site/hub/park.webp', [480, 80, 1760, 1100]);
  await runFrames(page, 1, { draws: 'refined' });
  await photograph(page, 'docs/pictures/park.jpg');

  await page.goto(`${server.url}park/builder?quality=high`);
  await page.locator('input[type=file]').setInputFiles('docs/examples/back-lane.json');
  await page.getByText('Imported').waitFor();
  await page.getByLabel('Scene item').selectOption('target');
  for (const text of ['Vehicles', 'Can it be parked?']) await page.getByText(text).first().click();
  await page.getByRole('button', { name: 'Zoom in' }).click();
  await page.getByText('Par is').waitFor();
  await runFrames(page, 1, { draws: 'refined' });
  await runFrames(page, 1, { draws: 'refined' });
  await photograph(page, 'docs/pictures/builder.jpg');
}

/** Two cursors of solo practice haul the second level's block. */
async function photographCursors(page: Page): Promise<void> {
  await page.goto(`${server.url}cursors/practice?level=2`);
  await page.getByRole('button', { name: 'Menu' }).waitFor();
  await runFrames(page, 1);
  await page.getByRole('heading', { name: 'It takes two' }).waitFor({ state: 'detached' });
  const drag = async (from: [number, number], to: [number, number]): Promise<void> => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to);
    await runFrames(page, 2);
  };
  await drag([432, 322], [600, 610]);
  await page.keyboard.down('Shift');
  await page.mouse.up();
  await drag([436, 284], [720, 500]);
  await runFrames(page, 50);
  for (let frame = 0; frame < 20; ++frame) await runFrames(page, 1, { draws: true });
  await photograph(page, 'docs/pictures/cursors.jpg');
  await saveCrop(page, 'web/site/hub/cursors.webp', [420, 250, 1720, 1075]);
}

async function press(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await page.getByRole('button', { name, exact: true }).click();
}

async function photographRod(page: Page): Promise<void> {
  await page.goto(`${server.url}rod?quality=high`);
  await page.getByRole('button', { name: 'Menu' }).waitFor();
  await runFrames(page, 1, { draws: 'refined' });
  await photograph(page, 'docs/pictures/rod.jpg');
  await page.goto(`${server.url}rod?quality=high#1-623333445-3f7f86-055`);
  await page.getByText('Shared rod').waitFor();
  await page.mouse.move(640, 700);
  await page.mouse.wheel(0, -330);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await runFrames(page, 200);
  await saveCrop(page, 'web/site/hub/rod.webp', [400, 60, 1840, 1150]);
}

async function photographRc(page: Page): Promise<void> {
  await page.goto(`${server.url}rc?quality=high`);
  await page.getByRole('heading', { name: 'RC' }).waitFor();
  await runFrames(page, 1);
  await saveCrop(page, 'web/site/hub/rc.webp', [720, 230, 1840, 1150]);
  await page.getByRole('button', { name: /^Free/ }).click();
  await press(page, 'Start');
  await driveWithKeys(page, [{ frames: 30, keys: ['W'] }]);
  await runFrames(page, 1, { draws: 'refined' });
  await photograph(page, 'docs/pictures/rc.jpg');

  await press(page, 'Menu', 'Return to menu');
  await page.getByRole('button', { name: /^Checkpoint Race/ }).click();
  await plugInPads(page, 4);
  await runFrames(page, 290, { draws: 'refined' });
  await photograph(page, 'docs/pictures/rc-split.jpg');
}

/** Opens a page that has a stage, and waits for its 3D. */
async function openStage(page: Page, path: string): Promise<void> {
  await page.emulateMedia({ reducedMotion: 'reduce', colorScheme: 'light' });
  await page.goto(`${server.url}${path}`);
  await press(page, 'Load 3D');
  while (!(await page.locator('.stage[data-phase=working]').isVisible())) await runFrames(page, 1, { draws: true });
}

/** In light and in dark, at the size of a link preview. */
async function savePosters(page: Page, name: string): Promise<void> {
  const stage = page.locator('.stage');
  await stage.evaluate((element) => {
    element.style.cssText =
      'position: fixed; contain: paint; z-index: 9; inset: 0; margin: 0; width: 1200px; height: 630px; border: 0; border-radius: 0';
    element.querySelector('.stage-buttons')?.remove();
    return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  });
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // The page hears of the new colours only with one of the browser's own frames, which a screenshot forces.
    await stage.screenshot({ timeout: 0 });
    await runFrames(page, 2, { draws: 'refined' });
    const path = `content/exhibits/${name}${colorScheme === 'dark' ? '.dark' : ''}.jpg`;
    await stage.screenshot({ path, scale: 'css', quality: 82, timeout: 0 });
  }
}

/** Next step fastens whatever the step before has left loose. */
async function assemble(page: Page, steps: number): Promise<void> {
  for (let step = 0; step < steps; ++step) {
    await press(page, /^Next step/);
    await page.keyboard.press('KeyP');
  }
  await press(page, /^Next step/);
}

async function photographExhibits(page: Page): Promise<void> {
  for (const name of readdirSync('content/exhibits').flatMap((file) => /^(.+)\.page\.json$/.exec(file)?.[1] ?? [])) {
    const { path } = JSON.parse(readFileSync(`content/exhibits/${name}.page.json`, 'utf8')) as { path: string };
    await openStage(page, `${path}?quality=high&explode=1`);
    if (name === 'pc') await press(page, 'Power on');
    await page.locator('.boot-screen').waitFor({ state: 'detached' });
    await runFrames(page, 1, { draws: 'refined' });
    if (name === 'pc') await photograph(page, 'docs/pictures/pc.jpg');
    await savePosters(page, name);
  }
  await openStage(page, 'pc/build?quality=high');
  await assemble(page, 3);
  await runFrames(page, 2, { draws: 'refined' });
  await photograph(page, 'docs/pictures/pc-build.jpg');
  await assemble(page, 20);
  await press(page, /^Parts/, 'Power on');
  await runFrames(page, 660);
  await savePosters(page, 'pc.build');
}

/** The favicon at the sizes that an installed site needs. */
async function photographIcons(page: Page): Promise<void> {
  const svg = readFileSync('web/site/favicon.svg', 'utf8');
  await page.goto('about:blank');
  for (const { source, pixels, purpose } of icons) {
    // A mask may cut away all but the middle, so that icon has a margin of its own colour.
    const margin = purpose === 'maskable' ? `padding: 12%; background: ${/fill="(.+?)"/.exec(svg)?.[1] ?? ''}` : '';
    await page.setViewportSize({ width: pixels, height: pixels });
    await page.setContent(`<body style="margin: 0; line-height: 0; ${margin}">${svg}`);
    await page.screenshot({ path: source, scale: 'css', omitBackground: true });
  }
}

const server = await startServer();
const browser = await chromium.launch(launchOptions);
try {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    deviceScaleFactor: 2,
    serviceWorkers: 'block',
  });
  await installClock(context);
  const page = await context.newPage();
  const wanted = new RegExp(process.argv[2] ?? '');
  for (const shoot of [
    photographPark,
    photographCursors,
    photographRod,
    photographRc,
    photographExhibits,
    photographIcons,
  ]) {
    if (wanted.test(shoot.name.toLowerCase())) await shoot(page);
  }
} finally {
  await browser.close();
  server.stop();
}
