// Plays the games and photographs them, for the hub and the docs.
import { writeFileSync } from 'node:fs';

import { chromium } from '@playwright/test';

import { driveWithKeys, installClock, runFrames, startServer } from './automation.ts';
import { launchOptions } from './chromium.ts';
import { readKeyScript } from './key-script.ts';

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

  // The middle of the picture, taken before the browser clears the canvas.
  const picture = await page.evaluate(() => {
    window.runFrames(1, 0, true);
    const crop = Object.assign(document.createElement('canvas'), { width: 1280, height: 800 });
    const stage = document.querySelector('canvas');
    if (stage) crop.getContext('2d')?.drawImage(stage, 480, 80, 1760, 1100, 0, 0, crop.width, crop.height);
    return crop.toDataURL('image/webp', 0.8);
  });
  writeFileSync('web/hub/park.webp', await (await fetch(picture)).bytes());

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
} finally {
  await browser.close();
  server.stop();
}
