// Draws the catalogue's models side by side with the game's renderer, for judging them by eye.
import { parseArgs } from 'node:util';

import { chromium } from '@playwright/test';

import type { MainModule } from '#wasm/gallery.js';
import { launchOptions } from './chromium.ts';

const usage = `Usage: ./yard sheet [OPTION...]

  --only PATTERN   the assets whose id matches this regular expression (all)
  --headings LIST  draw each at these headings, such as 0,180 (0)
  --size PIXELS    of one picture (200)
  --columns N      pictures in a row (10)
  --output FILE    a .png or .jpg file (build/contact-sheet.png)`;

const { values: options } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    headings: { type: 'string', default: '0' },
    size: { type: 'string', default: '200' },
    columns: { type: 'string', default: '10' },
    output: { type: 'string', default: 'build/contact-sheet.png' },
    help: { type: 'boolean', default: false },
  },
});

/** Runs in the page. */
async function fillSheet({ only, headings, size, columns }: typeof options): Promise<void> {
  const address = '/gallery.js';
  const { default: start } = (await import(address)) as { default: () => Promise<MainModule> };
  const gallery = await start();
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const sheet = document.body.appendChild(document.createElement('main'));
  sheet.style.cssText = `display: inline-grid; grid: auto-flow / repeat(${columns}, ${size}px); gap: 2px;
    font: 12px/20px sans-serif; text-align: center; white-space: nowrap`;
  for (const id of gallery.assetIds().trim().split(' ')) {
    if (!new RegExp(only).test(id)) continue;
    for (const heading of headings.split(',')) {
      const triangles = gallery.drawAsset(id, Number(size), Number(heading));
      if (triangles < 0) throw new Error('The renderer did not start.');
      const picture = Object.assign(new Image(), { src: triangles > 0 ? canvas.toDataURL() : '' });
      sheet
        .appendChild(document.createElement('div'))
        .append(picture, document.createElement('br'), `${id} · ${String(triangles)} △`);
    }
  }
  canvas.remove();
}

if (options.help) {
  console.log(usage);
} else {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ serviceWorkers: 'block' });
  page.on('console', (message) => {
    console.error(message.text());
  });
  await page.route('**/gallery.*', (route) =>
    route.fulfill({ path: `build/wasm/bin${new URL(route.request().url()).pathname}` }),
  );
  await page.route('http://localhost/', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('http://localhost/');
  await page.evaluate(fillSheet, options);
  await page.locator('main').screenshot({ path: options.output });
  await browser.close();
  console.log(options.output);
}
