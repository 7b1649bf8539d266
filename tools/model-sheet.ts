// Makes an exhibit of each model in a folder, and draws it beside three.js's picture of the same file.
import { spawnSync } from 'node:child_process';
import { globSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

import { chromium, type Page } from '@playwright/test';
import { build } from 'vite';

import type { Probe } from '#wasm/model_viewer.js';

import { installClock, runFrames } from './automation.ts';
import { launchOptions } from './chromium.ts';
import { hostFiles } from './file-host.ts';

declare global {
  interface Window {
    drawWithThree: (address: string, camera: Probe) => Promise<void>;
  }
}

const usage = `Usage: ./yard model-sheet FOLDER [OPTION...]

Draws each .glb and .gltf under the folder: with three.js, and as an exhibit in both themes and exploded.

  --quality LEVEL   low, medium or high (high)
  --width PIXELS    of one picture, which is 4:3 (640)
  --output FOLDER   for a .png of each model (build/model-sheets)`;

const { values: options, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: {
    quality: { type: 'string', default: 'high' },
    width: { type: 'string', default: '640' },
    output: { type: 'string', default: 'build/model-sheets' },
    help: { type: 'boolean', default: false },
  },
});

const scratch = resolve('build/model-sheet-site');
const width = Number(options.width);
const onlyTheStage =
  '.standalone > :not(.stage) { display: none !important } .stage { all: unset !important; position: fixed !important; inset: 0 !important }';

async function bundleThree(): Promise<void> {
  const rolldownOptions = { input: 'bench/peers/three-picture.ts', output: { entryFileNames: 'three.js' } };
  await build({ configFile: false, logLevel: 'error', build: { outDir: scratch, emptyOutDir: true, rolldownOptions } });
  writeFileSync(join(scratch, 'index.html'), '<body style="margin: 0"><script type="module" src="three.js"></script>');
}

async function drawExhibit(page: Page, address: string): Promise<Buffer> {
  await page.goto(`${address}&quality=${options.quality}`);
  await page.addStyleTag({ content: onlyTheStage });
  await page.waitForFunction(
    () => {
      window.runFrames(1, 16, 'refined');
      return document.querySelector('.stage[data-phase=working]');
    },
    undefined,
    { polling: 50 },
  );
  await runFrames(page, 2, { draws: 'refined' });
  return page.screenshot();
}

async function drawSheet(page: Page, site: string, original: string, output: string): Promise<void> {
  const light = await drawExhibit(page, `${site}exhibit/?theme=light`);
  const dark = await drawExhibit(page, `${site}exhibit/?theme=dark`);
  const camera = (await page.evaluate(() => window.tinkeryardState?.())) as Probe;
  const exploded = await drawExhibit(page, `${site}exhibit/?theme=light&explode=1`);
  await page.goto(site);
  await page.evaluate((args) => window.drawWithThree(...args), [original, camera] as const).catch(console.error);

  const figures = Object.entries({ 'three.js': await page.screenshot(), light, dark, exploded }).map(
    ([caption, png]) => `<div><img src="data:image/png;base64,${png.toString('base64')}"><br>${caption}</div>`,
  );
  await page.setContent(`<main style="display: inline-grid; gap: 2px; font: 12px/20px sans-serif;
    grid: auto-flow / repeat(2, ${String(width)}px)">${figures.join('')}</main>`);
  await page.locator('main').screenshot({ path: output });
  console.log(output);
}

async function drawSheets(folder: string): Promise<void> {
  await bundleThree();
  mkdirSync(options.output, { recursive: true });
  const site = await hostFiles(scratch, { headers: { 'Cache-Control': 'no-store' } });
  const originals = await hostFiles(folder, { headers: { 'Access-Control-Allow-Origin': '*' } });
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({
    viewport: { width, height: Math.round(width * 0.75) },
    reducedMotion: 'reduce',
  });
  page.setDefaultTimeout(120_000);
  await installClock(page.context());
  for (const file of globSync('**/*.{glb,gltf}', { cwd: folder }).sort()) {
    const exhibit = join(scratch, 'exhibit');
    rmSync(exhibit, { recursive: true, force: true });
    const made = spawnSync('build/tinkeryard', ['exhibit', 'new', join(folder, file), '-o', exhibit], {
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    const output = join(options.output, `${file.replaceAll('/', '-')}.png`);
    if (made.status === 0) await drawSheet(page, site.url, originals.url + encodeURI(file), output);
    else process.exitCode = 1;
  }
  await browser.close();
  for (const host of [site, originals]) host.stop();
}

if (options.help || folders[0] === undefined) console.log(usage);
else await drawSheets(resolve(process.env.INIT_CWD ?? '', folders[0]));
