// Photographs each of Park's levels with the real game, for the level select page.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

import { chromium, type Page } from '@playwright/test';

import { pictureSize, tierNames } from '#web/games/park/level.ts';

import { installClock, startServer } from './automation.ts';
import { launchOptions } from './chromium.ts';
import { pictureFileOf, readCatalogue } from './site/levels.ts';

const mostBytes = 12_000;
/** The briefing's view holds the car and the bay with a margin, most of which is left out. */
const keptShare = 0.92;
/** Half as many pixels again as are kept, which smooths thin things. */
const viewport = {
  width: Math.round((1.5 * pictureSize.width) / keptShare),
  height: Math.round((1.5 * pictureSize.height) / keptShare),
};

/** The middle of the briefing's view, at the best quality that fits. */
async function photograph(page: Page): Promise<Uint8Array> {
  const bytes = await page.evaluate(
    async ({ size, share, limit }) => {
      // The camera keeps clear of a panel with this class.
      document.querySelector('dialog.beside')?.classList.remove('beside');
      window.runFrames(30, 1000 / 60, 'refined');
      const stage = document.querySelector('canvas');
      const picture = new OffscreenCanvas(size.width, size.height);
      const context = picture.getContext('2d');
      if (!stage || !context) throw new Error('There is no canvas to photograph.');
      const [width, height] = [stage.width * share, stage.height * share];
      const corner = [(stage.width - width) / 2, (stage.height - height) / 2] as const;
      context.imageSmoothingQuality = 'high';
      context.drawImage(stage, ...corner, width, height, 0, 0, size.width, size.height);
      for (let quality = 0.85; ; quality -= 0.05) {
        const file = await picture.convertToBlob({ type: 'image/webp', quality });
        if (file.size <= limit || quality < 0.2) return [...new Uint8Array(await file.arrayBuffer())];
      }
    },
    { size: pictureSize, share: keptShare, limit: mostBytes },
  );
  return Uint8Array.from(bytes);
}

const { levels } = await readCatalogue('content/park/levels');
const server = await startServer();
const browser = await chromium.launch(launchOptions);
try {
  const context = await browser.newContext({ viewport, serviceWorkers: 'block' });
  await installClock(context);
  const everyTierOpen = { version: 1, data: { records: [], unlocked: tierNames.map((name) => name.toLowerCase()) } };
  await context.addInitScript((save) => {
    localStorage.setItem('tinkeryard.park.records', save);
  }, JSON.stringify(everyTierOpen));
  const page = await context.newPage();
  for (const { path, mapUrl, fileName } of levels) {
    await page.goto(`${server.url}${path}?quality=high`);
    await page.getByRole('dialog', { name: 'Briefing' }).waitFor();
    const picture = await photograph(page);
    mkdirSync(dirname(pictureFileOf(mapUrl)), { recursive: true });
    writeFileSync(pictureFileOf(mapUrl), picture);
    console.log(`${fileName}: ${String(picture.length)} bytes`);
  }
} finally {
  await browser.close();
  server.stop();
}
