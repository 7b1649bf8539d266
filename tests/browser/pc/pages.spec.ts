import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';

import { type Server, startServer } from '../../../tools/automation.ts';
import { expectedSheets, shareCodesFile } from '../../wasm/share-codes.ts';
import { expectToPassAxe } from '../support/axe.ts';
import { fixtureSite, fromRoot, readJson } from '../support/files.ts';
import { layoutFaults } from '../support/layout.ts';
import { smallText } from '../support/legibility.ts';
import { Build, test } from '../support/pc.ts';
import { expect, phone } from '../support/test.ts';

const clashingBuild = 'pc/build?b=c1u2g3&flip=front&empty=3';
const screens = [
  [1440, 900],
  [800, 450],
  [844, 390],
  [568, 320],
  [390, 844],
  [320, 568],
];

/** All that the sheet says of a build. Fixes need a script, and are left out. */
const sheetText = ({ sheet }: Build) => sheet.locator('.total, .verdict, .entry, .reason').allInnerTexts();

test('PC’s pages read with JavaScript off, and a link’s sheet is the same with it on', async ({
  browser,
  baseURL,
  build,
}) => {
  const context = await browser.newContext({ javaScriptEnabled: false, baseURL });
  const page = await context.newPage();
  const plain = new Build(page);

  await page.goto('pc');
  const { headline, text } = readJson(fromRoot('content/exhibits/pc.page.json'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(headline);
  await expect(page.getByText(text)).toBeVisible();
  const copyBook = readJson(fromRoot('content/exhibits/pc.copy.json'));
  const parts = Object.values<{ label: string; copy: string }>(readJson(fromRoot('content/exhibits/pc.json')).parts);
  const listed = await page.getByRole('region', { name: 'Parts' }).getByRole('listitem').allInnerTexts();
  const wanted = parts.map(({ label, copy }) => `${label} ${copyBook[copy].summary}`);
  expect(listed.map((entry) => entry.replace(/\s+/g, ' ').trim()).sort()).toEqual(wanted.sort());
  await expect(plain.sheet).toContainText(/\$1,804.*10 of 10 checks pass/);
  await expect(plain.note).toContainText('needs JavaScript');

  await page.getByRole('link', { name: 'Build it yourself' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Build a PC');
  await expect(plain.tray.getByRole('button')).toHaveCount(17);
  await expect(plain.instruction).toHaveText('1. Fit the power supply');
  await expect(plain.sheet).toBeVisible();

  await page.goto('pc/career');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Repair shop');
  await expect(page.getByText(/^My nephew carried it upstairs/)).toBeVisible();

  await page.goto(clashingBuild);
  await expect(plain.row('Graphics card')).toContainText(/Glimmerwick 24.*Won’t fit.*345 mm long/);
  await expect(plain.row('Case fans')).toContainText('The front fan blows out');
  await expect(plain.row('Memory')).toContainText(/\$143.*it has 48 GB/);
  await build.takeWebGl2Away();
  await build.open(clashingBuild);
  expect(await sheetText(plain)).toEqual(await sheetText(build));
  for (const { page: side } of [plain, build]) {
    const mode = side.locator('[aria-label=Mode] [aria-pressed=true]');
    await expect(mode).toHaveText('Free');
    await side.getByRole('link', { name: 'Go back to the standard build' }).click();
    await expect(mode).toHaveText('Guided');
    await expect(side.locator('.total')).toHaveText('$1,804');
  }
  await context.close();
});

test('a shared build keeps its sheet with a sentence’s punctuation after its link', async ({ request }) => {
  const sheet = await (await request.get(clashingBuild)).text();
  for (const mark of ['.', '”),', '。']) expect(await (await request.get(clashingBuild + mark)).text()).toBe(sheet);
});

test('Interactive PC’s share codes give the same sheet on the server’s page', async ({ request }) => {
  test.skip(!existsSync(shareCodesFile), 'Interactive PC’s share codes are not part of this repository.');
  for (const { code, names, checks, status } of await expectedSheets()) {
    const html = await (await request.get(`pc/build?b=${encodeURIComponent(code)}`)).text();
    const shown = [...html.matchAll(/<span class="kind">.*?<\/span> (.*?)<\/strong>/g)].map(([, name]) => name);
    expect(shown, code).toEqual(names);
    expect(html.match(/class="verdict">.*?data-status="(\w+)".*?<\/span> (.*?)<\/p>/)?.slice(1), code).toEqual([
      expect.stringMatching(status),
      checks,
    ]);
  }
});

test.describe('on a phone', () => {
  test.use(phone(390, 844));

  async function expectRoomToScroll(page: Page) {
    expect((await page.locator('.stage').boundingBox()).height).toBeLessThanOrEqual(844 * 0.7);
    const capturing = await page.evaluate(() =>
      [...document.querySelectorAll('*')]
        .filter((element) => getComputedStyle(element).touchAction === 'none')
        .map(({ localName }) => localName),
    );
    expect(capturing).toEqual(['canvas']);
    expect.soft(await page.evaluate(layoutFaults)).toEqual([]);
  }

  async function expectBottomSheet(page: Page) {
    const { x, y, width, height } = await page.locator('.bottom-sheet').boundingBox();
    expect([x, width, Math.round(y + height)]).toEqual([0, 390, 844]);
    expect(height).toBeLessThan(844 / 2);
  }

  test('the exhibit fits, and a part’s copy opens as a bottom sheet', async ({ page, exhibit }) => {
    await exhibit.open('pc');
    await expectRoomToScroll(page);
    await exhibit.entry('Power cables').tap();
    await expectBottomSheet(page);
    await exhibit.button('Close').tap();
    await expect(exhibit.copy).toBeEmpty();
  });

  test('the game is played by touch, and its spec sheet is a bottom sheet', async ({ page, build }) => {
    await build.open(clashingBuild);
    const sheet = await build.drawer('Spec sheet').boundingBox();
    expect(sheet.width).toBeGreaterThan(370);
    expect(sheet.y).toBeGreaterThan(844 * 0.45);
    await expect(build.opener('Spec sheet')).toContainText('Won’t fit');
    await expectToPassAxe(page, 'The spec sheet on a phone');
    await build.button('Close').tap();
    await expect(build.sheet).toBeHidden();
    await build.part('Power supply').tap();
    await build.button('Place').tap();
    await expect(build.message).toContainText('Power supply is in place.');
  });
});

test('on every screen the bench fills the window, and its controls can be reached', async ({ page, build }) => {
  const inspect = async (state: string, ...inView: Locator[]) => {
    for (const [width, height] of screens) {
      const where = `${state} at ${width} x ${height}`;
      await page.setViewportSize({ width, height });
      for (const panel of inView) await expect.soft(panel, where).toBeInViewport({ ratio: 0.99 });
      const faults = [...(await page.evaluate(layoutFaults)), ...(await page.evaluate(smallText))];
      expect.soft(faults, where).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollHeight), where).toBe(height);
      expect.soft(await page.locator('canvas').boundingBox(), where).toEqual({ x: 0, y: 0, width, height });
    }
  };
  await build.open('pc/build');
  await build.key(build.part('Power supply'));
  await inspect('Guided', build.instruction, build.message, build.choices);
  await build.key(build.opener('Menu'), 'Won’t boot');
  await inspect('The menu', build.instruction);
  // Normal has the longest clues, and Expert the most.
  await page.keyboard.press('Escape');
  await inspect('Won’t boot', build.instruction, build.clues);
  await build.within('Menu', 'Expert');
  await inspect('Expert', build.instruction, build.clues);
  await build.key(build.opener('Menu'), 'Brief', build.opener('Spec sheet'), 'Frame rates');
  await inspect('The spec sheet', build.instruction);
  await build.within('Menu', 'Speedrun');
  await build.assembleByKeys();
  await build.key('Power on');
  await inspect('The result', build.result);
  await build.open('pc?part=gpu');
  expect.soft(await page.evaluate(smallText)).toEqual([]);
});

test.describe('under a public address with a sub-path', () => {
  const publicUrl = 'https://yard.example/some/games/';
  let server: Server;
  const served = (path: string) => `${server.url}some/games/${path}`;

  test.beforeAll(async () => {
    const framer = ['--frame-ancestor', 'https://friend.example'];
    server = await startServer('--site', fixtureSite, '--public-url', publicUrl, ...framer);
  });
  test.afterAll(() => server.stop());

  /** Runs in the page. */
  function tagsOf(html: string): Record<string, string> {
    const { head, title } = new DOMParser().parseFromString(html.replace(/<base.*?>/, ''), 'text/html');
    const tags = [...head.querySelectorAll('meta[content], link[rel=canonical]')].map((tag) => [
      tag.getAttribute('property') ?? tag.getAttribute('name') ?? 'canonical',
      tag.getAttribute('content') ?? tag.getAttribute('href'),
    ]);
    return { title, ...Object.fromEntries(tags) };
  }

  test('each route has its own preview, whatever host is asked for, and says who may frame it', async ({ page }) => {
    const routes = readFileSync(join(fixtureSite, '_filled/paths.txt'), 'utf8').match(/(?<=^\/).+/gm);
    expect(routes).toEqual(expect.arrayContaining(['pc', 'pc/build', 'pc/career', 'rod/exploded', 'gearbox']));
    const previews = [];
    for (const route of [...routes, 'pc/build?b=zzg3u2&from=elsewhere&flip=rear']) {
      const headers = { host: 'elsewhere.example', 'x-forwarded-host': 'elsewhere.example' };
      const response = await page.request.get(served(route), { headers });
      const html = await response.text();
      expect(html).not.toContain('elsewhere');
      expect(response.headers()['content-security-policy']).toMatch(
        /frame-ancestors 'self' https:\/\/friend\.example(;|$)/,
      );
      const tags = await page.evaluate(tagsOf, html);
      previews.push(tags);
      const [path, isShared] = route.split('?');
      expect(tags, route).toMatchObject({
        canonical: publicUrl + path,
        'og:url': publicUrl + path + (isShared ? '?b=c0m0u2k1r1g3p1n1s0f1&flip=rear' : ''),
        'og:title': tags.title,
        'og:description': tags.description,
        'twitter:card': 'summary_large_image',
        'twitter:title': tags.title,
        'twitter:description': tags.description,
      });
      // The fixture has no picture.
      if (route === 'gearbox') continue;

      const picture = tags['og:image'];
      expect(picture?.slice(0, publicUrl.length), route).toBe(publicUrl);
      expect(tags['og:image:alt']).toMatch(/\w+ \w+/);
      expect(tags).toMatchObject({ 'twitter:image': picture, 'twitter:image:alt': tags['og:image:alt'] });
      const file = await page.request.get(served(picture.slice(publicUrl.length)));
      expect(file.headers()['content-type']).toBe('image/jpeg');
      const size = await page.evaluate(
        async (base64) => {
          const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
          const { width, height } = await createImageBitmap(new Blob([bytes]));
          return `${width} x ${height}`;
        },
        (await file.body()).toString('base64'),
      );
      expect([size, `${tags['og:image:width']} x ${tags['og:image:height']}`]).toEqual(['1200 x 630', '1200 x 630']);
    }
    for (const tag of ['title', 'description']) {
      expect(new Set(previews.map((tags) => tags[tag]).filter(Boolean)).size, tag).toBe(previews.length);
    }
    expect(previews.at(-1).description).toBe('Ponder 16, Glimmerwick 24, $2,524. Won’t fit. The rear fan blows in.');

    const byDefault = await page.request.get('pc/build');
    expect(byDefault.headers()['content-security-policy']).toMatch(/frame-ancestors 'self'(;|$)/);
    expect(await byDefault.text()).not.toContain('localhost');
  });

  test('the pages load their model, link to each other and keep their address', async ({ page, exhibit, build }) => {
    await exhibit.open(served('gearbox?quality=low'));
    await exhibit.load3d();
    await page.getByRole('link', { name: 'Look inside a PC' }).click();
    await page.locator('html.live').waitFor();
    await exhibit.entry('CPU').click();
    await expect(page).toHaveURL(served('pc?part=cpu'));
    await page.getByRole('link', { name: 'Build one' }).click();
    await page.locator('html.live').waitFor();
    await build.press(/^Menu/, 'Free', /^Spec sheet/, /^Case fans/, /^Whirligig 140/);
    await expect(page).toHaveURL(served('pc/build?b=c0m0u0k1r1g2p1n1s0f2'));
    await build.press(/^Menu/);
    await page.getByRole('link', { name: 'Run a repair shop' }).click();
    await page.locator('html.live').waitFor();
    await build.press('Take the job');
    await expect(page).toHaveURL(served('pc/career'));
    expect(exhibit.requests().filter((url) => !url.startsWith(served('')))).toEqual([]);
  });
});
