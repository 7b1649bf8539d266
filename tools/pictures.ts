// Plays the games and photographs them, for the hub and the docs.
import { writeFileSync } from 'node:fs';

import { chromium, type Page } from '@playwright/test';

import { driveWithKeys, installClock, runFrames, startServer } from './automation.ts';
import { launchOptions } from './chromium.ts';
import { readKeyScript } from './key-script.ts';

/** Part of the canvas, in its own pixels, taken before the browser clears it. */
async function saveCrop(
  page: Page,
  path: string,
  area: [x: number, y: number, width: number, height: number],
): Promise<void> {
  const picture = await page.evaluate((from) => {
    window.runFrames(1, 0, true);
    const crop = Object.assign(document.createElement('canvas'), { width: 1280, height: 800 });
    const stage = document.querySelector('canvas');
    if (stage) crop.getContext('2d')?.drawImage(stage, ...from, 0, 0, crop.width, crop.height);
    return crop.toDataURL('image/webp', 0.8);
  }, area);
  writeFileSync(path, await (await fetch(picture)).bytes());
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
  await page.screenshot({ path: 'docs/pictures/cursors.jpg', scale: 'css', quality: 88, timeout: 0 });
  await saveCrop(page, 'web/hub/cursors.webp', [420, 250, 1720, 1075]);
}

const server = await startServer();
const browser = await chromium.launch(launchOptions);
try {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, deviceScaleFactor: 2 });
  await installClock(context);
  const page = await context.newPage();
  await page.goto(`${server.url}park/play/courtyard?quality=high`);
  for (const button of ['Start', 'Pause', 'Buttons', 'Resume'])
    await page.getByRole('button', { name: button }).click();
  await driveWithKeys(page, readKeyScript('courtyard').slice(0, -5));

  await saveCrop(page, 'web/hub/park.webp', [480, 80, 1760, 1100]);
  await runFrames(page, 1, { draws: true });
  await page.screenshot({ path: 'docs/pictures/park.jpg', scale: 'css', quality: 88, timeout: 0 });

  await page.goto(`${server.url}park/builder?quality=high`);
  await page.locator('input[type=file]').setInputFiles('docs/examples/back-lane.json');
  await page.getByText('Imported').waitFor();
  await page.getByLabel('Scene item').selectOption('target');
  for (const text of ['Vehicles', 'Can it be parked?']) await page.getByText(text).first().click();
  await page.getByRole('button', { name: 'Zoom in' }).click();
  await page.getByText('Par is').waitFor();
  await runFrames(page, 1, { draws: true });
  await runFrames(page, 1, { draws: true });
  await page.screenshot({ path: 'docs/pictures/builder.jpg', scale: 'css', quality: 88, timeout: 0 });

  await photographCursors(page);
} finally {
  await browser.close();
  server.stop();
}
