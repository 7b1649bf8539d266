import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import type { Frame, Locator, Page } from '@playwright/test';

import { installClock, startServer } from '../../../tools/automation.ts';
import { expectToPassAxe } from '../support/axe.ts';
import { realPicture } from '../support/exhibit.ts';
import { glb, png, stack } from '../support/models.ts';
import { test } from '../support/standalone.ts';
import { expect } from '../support/test.ts';

const boxes = glb(stack(8));
const low = '?quality=low';

test.use({ viewport: { width: 600, height: 400 } });

/** The workers that a page starts. The list grows. */
function workersOf(page: Page) {
  const urls: string[] = [];
  page.on('worker', (worker) => urls.push(worker.url()));
  return urls;
}

async function expectToShow(frame: Frame) {
  await frame.locator('html.live').waitFor();
  const phase = () => frame.evaluate(() => (runFrames(1, 16, true), document.querySelector('.stage').dataset.phase));
  await expect.poll(phase, { intervals: [50], timeout: 60_000 }).toBe('working');
}

test('a folder shows its model with no help from its host, and keeps to itself', async ({ page, exhibit, shelf }) => {
  const markup = '<img src=x onerror=alert(1)>';
  shelf.add('one', glb(stack(8, (index) => (index === 0 ? { name: markup } : {}))));
  shelf.add('two', boxes);
  shelf.edit('one/exhibit.page.json', (text) => (text.headline = markup));
  const host = await shelf.host({ hasWrongTypes: true });
  const workers = workersOf(page);

  await exhibit.open(`${host.url}one/${low}`);
  await exhibit.firstFrame();
  expect(await exhibit.coloursDrawn('refined')).toBeGreaterThan(realPicture);
  expect(workers).not.toEqual([]);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(markup);
  await exhibit.press('Parts');
  await exhibit.entries.filter({ hasText: 'img src' }).click();
  await expect(exhibit.title).toContainText('<img src');
  await expect(exhibit.copy.getByRole('heading', { level: 3 })).toHaveCount(0);
  await expect(page.locator('img, a')).toHaveCount(0);
  await exhibit.press('Back to the list');
  await expect(exhibit.list).toContainText('1 of 8 opened');
  expect(exhibit.requests(/^http/).filter((url) => !url.startsWith(`${host.url}one/`))).toEqual([]);
  expect(exhibit.requests(/draco|model_writer/)).toEqual([]);

  await exhibit.press('About');
  const [download] = await Promise.all([page.waitForEvent('download'), exhibit.press('GLB')]);
  expect(download.suggestedFilename()).toMatch(/\.glb$/);

  await exhibit.open(`${host.url}two/${low}`);
  await exhibit.press('Parts');
  await expect(exhibit.list).toContainText('0 of 8 opened');
});

test('a folder opens with no slash, and says what is wrong with it', async ({
  page,
  exhibit,
  shelf,
  expectedErrors,
}) => {
  expectedErrors.push(/404/, /CORS|ERR_FAILED/);
  shelf.add('one', boxes);
  rmSync(join(shelf.root, 'one/exhibit.copy.json'));
  const { url } = await shelf.host();
  await exhibit.open(`${url}one${low}`);
  await expect(page).toHaveURL(`${url}one/${low}`);

  shelf.edit('one/exhibit.json', ({ parts }) => (Object.values(parts)[0].nodes = ['nothing']));
  await page.reload();
  await expect(exhibit.note).toContainText(/exhibit\.json, is broken.*"nothing", which the model lacks/);

  shelf.write('one/exhibit.json', '{ "schema": 2, }');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText(/exhibit\.json, is broken.*trailing comma/);

  await page.goto(pathToFileURL(join(shelf.root, 'one/index.html')).href);
  await expect(page.getByRole('alert')).toContainText(/^This folder needs a web host.*one HTML file/);
});

test('the program serves a folder under the site’s own policy', async ({ page, exhibit, shelf }) => {
  shelf.add('one', boxes);
  const server = await startServer('--exhibits', shelf.root);
  const workers = workersOf(page);
  await exhibit.open(`${server.url}exhibits/one${low}`);
  await exhibit.firstFrame();
  expect(workers).toHaveLength(1);
  server.stop();
});

test('a single file opens from a disk, and names what it cannot draw', async ({ page, exhibit, shelf }) => {
  const cutShort = png(8, () => [255, 0, 0]).subarray(0, 40);
  shelf.add('one', glb(stack(2, (index) => (index === 0 ? { picture: cutShort } : {}))));
  const workers = workersOf(page);
  await exhibit.open(pathToFileURL(shelf.singleFileOf('one')).href + low);
  await exhibit.firstFrame();
  expect(workers).toHaveLength(1);
  expect(exhibit.requests(/^(?!blob:|data:)/)).toHaveLength(1);

  await exhibit.press('About');
  await expect(page.getByRole('region', { name: 'Not drawn' })).toContainText(/picture/i);
  await expect(page.locator('.exports').getByRole('button')).toHaveText(['Screenshot']);
  await expectToPassAxe(page, 'About');
});

test('in a sandboxed frame it shows its model, and leaves the wheel to the page', async ({ page, context, shelf }) => {
  await installClock(context);
  const workers = workersOf(page);
  shelf.add('one', boxes);
  shelf.singleFileOf('one');
  const frameOf = (address: string) =>
    `<iframe sandbox="allow-scripts" src="${address}${low}" width="390" height="300"></iframe>`;
  shelf.write(
    'index.html',
    `<link rel="icon" href="data:,">${frameOf('one.html')}${frameOf('one/')}<p style="height: 200vh">`,
  );
  await page.goto((await shelf.host({ headers: { 'Access-Control-Allow-Origin': '*' } })).url);
  const [single, folder] = page.mainFrame().childFrames();
  await expectToShow(single);
  await single.getByRole('button', { name: 'Explode' }).click();
  await expect(single.getByRole('slider', { name: 'Apart' })).toHaveValue('1');

  await page.mouse.move(200, 130);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
  await expectToShow(folder);
  expect(workers).toHaveLength(2);
});

test('the model fills a small frame with its slider in view, and makes room for words', async ({
  page,
  exhibit,
  shelf,
}) => {
  shelf.add('one', glb(stack(27, (index) => ({ name: `${'Averylongname'.repeat(index % 5)} חלק ${index}` }))));
  await exhibit.open(`${(await shelf.host()).url}one/${low}`);
  await exhibit.firstFrame();
  const overflow = () =>
    page.evaluate(
      ({ documentElement: root } = document) => root.scrollHeight - innerHeight + root.scrollWidth - innerWidth,
    );

  for (const [width, height] of [
    [800, 450],
    [390, 844],
    [844, 390],
    [390, 300],
  ]) {
    await page.setViewportSize({ width, height });
    const stage = await exhibit.stage.boundingBox();
    expect((stage.width * stage.height) / (width * height)).toBeGreaterThan(0.55);

    await exhibit.press('Parts');
    await exhibit.entries.nth(4).click();
    await expect(exhibit.title).toBeInViewport();
    await expect(exhibit.slider('Apart')).toBeInViewport({ ratio: 1 });
    expect(await overflow()).toBe(0);
    const { parts, selected } = await exhibit.frames();
    const atPart = await page.evaluate(
      ([x, y]) => document.elementFromPoint(x, y).id,
      await exhibit.pixelOf(parts[selected]),
    );
    expect(atPart).toBe('stage');
    if (width === 800) await expectToPassAxe(page, 'A part in place of the list');
    await exhibit.press('Back to the list', 'Parts');
  }
});

test('an author’s order and lines are kept, and a card takes the list’s place', async ({ page, exhibit, shelf }) => {
  const lines = 'One.\nمرحبا بالصف!\nThree.';
  shelf.add('one', glb(stack(20)));
  shelf.edit('one/exhibit.page.json', (text) => Object.assign(text, { text: lines, credit: lines }));
  shelf.edit('one/exhibit.json', (sidecar) => {
    sidecar.groups = { first: { label: 'First' } };
    for (const part of Object.values(sidecar.parts)) Object.assign(part, { group: undefined, copy: 'words' });
    Object.assign(Object.values(sidecar.parts).at(-1), { group: 'first', label: 'Leader' });
  });
  shelf.write('one/exhibit.copy.json', JSON.stringify({ words: { function: lines } }));
  await exhibit.open(`${(await shelf.host()).url}one/${low}`);
  await exhibit.firstFrame();
  const expectLines = async (text: Locator) => {
    expect(await text.innerText()).toBe(lines);
    await expect(text).toHaveCSS('unicode-bidi', 'plaintext');
  };

  await exhibit.press('About');
  await expectLines(page.locator('.about p', { hasText: 'Three.' }));
  await expectLines(page.locator('.about small'));

  const row = exhibit.entries.nth(12);
  for (const [width, height, goBack] of [
    [374, 450, () => exhibit.press('Back to the list')],
    [800, 450, () => page.keyboard.press('Escape')],
    [844, 390, () => exhibit.press('Parts')],
  ] as const) {
    await page.setViewportSize({ width, height });
    await exhibit.press('Parts');
    await expect(exhibit.entries.first()).toContainText('Leader');
    await row.scrollIntoViewIfNeeded();
    const before = await row.boundingBox();
    await row.click();
    await expect(exhibit.list).toBeHidden();
    await expect(exhibit.copy.getByRole('article')).toBeFocused();
    await expect(exhibit.copy.getByText('Three.')).toBeInViewport({ ratio: 1 });
    await expectLines(exhibit.copy.getByText('Three.'));

    await goBack();
    await expect(row).toBeFocused();
    expect((await row.boundingBox()).y).toBeCloseTo(before.y, -1);
    await exhibit.press('Parts');
  }
});
