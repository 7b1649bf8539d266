import { readFileSync } from 'node:fs';

import type { Page } from '@playwright/test';

import type { Probe } from '#wasm/viewer.js';
import { expectToPassAxe } from '../support/axe.ts';
import { exportCode, realPicture, viewerCode } from '../support/exhibit.ts';
import { layoutFaults } from '../support/layout.ts';
import { cpu, graphicsCard, test } from '../support/pc.ts';
import { expect } from '../support/test.ts';

const queryOf = (page: Page) => page.url().replace(/^[^?#]*/, '');

async function saved(page: Page, button: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: button }).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test('the PC is exploded, picked, isolated and reassembled, and the address follows', async ({ page, exhibit }) => {
  const query = (view: string) => `?quality=low&x=%7e+a&&y${view}#%7Ez`;
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await exhibit.open(`pc${query('')}`);
  await expect(exhibit.note).toContainText('reduced motion');
  await expect(exhibit.button('Explode')).toBeDisabled();
  expect(exhibit.requests(viewerCode)).toEqual([]);
  await exhibit.load3d();
  const start = await exhibit.expectToRest();

  await exhibit.press('Explode');
  const apart = await exhibit.frames();
  expect(apart.drawnExplode).toBe(1);
  expect(apart.distance).toBeGreaterThan(start.distance);
  await page.mouse.move(...(await exhibit.pixelOf(apart.parts[graphicsCard])));
  await exhibit.frames();
  await expect(exhibit.entry('Graphics card')).toHaveClass(/highlighted/);
  expect((await exhibit.clickAt(apart.parts[graphicsCard])).distance).toBeLessThan(apart.distance);
  await expect(exhibit.title).toHaveText('Graphics card');
  await expect(exhibit.entry('Graphics card')).toHaveAttribute('aria-pressed', 'true');
  await expect(exhibit.sheet.locator('.entry[aria-pressed=true]')).toContainText('Graphics card');

  await exhibit.press('Isolate', 'Copy link');
  expect((await exhibit.frames()).isIsolated).toBe(true);
  expect(queryOf(page)).toBe(query('&explode=1&part=gpu&iso=1'));
  await expect(page.getByText('Link copied.')).toBeAttached();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());

  await exhibit.row('CPU').getByRole('button').click();
  await expect(exhibit.entry('CPU')).toHaveAttribute('aria-pressed', 'true');
  expect((await exhibit.state()).selected).toBe(cpu);
  await exhibit.entry('CPU').click();
  await expect(exhibit.copy).toBeEmpty();
  await exhibit.press('Assemble');
  await exhibit.frames();
  await exhibit.press('Reset view');
  expect(await exhibit.frames()).toMatchObject({ drawnExplode: 0, isIsolated: false, parts: start.parts });
  expect(queryOf(page)).toBe(query(''));

  const chip = exhibit.button('Graphics', exhibit.list);
  await chip.click();
  await expect(chip).toHaveAttribute('aria-pressed', 'false');
  expect((await exhibit.frames()).triangles).toBeLessThan(start.triangles);
  await exhibit.entry('Graphics card').click();
  await expect(chip).toHaveAttribute('aria-pressed', 'true');
  expect((await exhibit.frames()).triangles).toBe(start.triangles);

  const picture = await saved(page, 'Screenshot');
  expect([picture.name, picture.bytes.toString('latin1', 1, 4)]).toEqual(['pc.png', 'PNG']);
  // A blank one packs into far less.
  expect(picture.bytes.length).toBeGreaterThan(20_000);
  expect(exhibit.requests(exportCode)).toEqual([]);
  const model = await saved(page, 'GLB');
  expect([model.name, model.bytes.toString('latin1', 0, 4)]).toEqual(['pc.glb', 'glTF']);
  expect(model.bytes.readUInt32LE(8)).toBe(model.bytes.length);
  expect(exhibit.requests(exportCode)).not.toEqual([]);
});

test('the picture is most of the page, and no panel covers a part or a control', async ({ page, exhibit }) => {
  await exhibit.open('pc?quality=low&explode=1');
  await exhibit.load3d();
  // A laptop, the same at 200%, and a phone both ways.
  for (const [width, height, leastShare] of [
    [1440, 900, 1],
    [720, 450, 0.6],
    [844, 390, 0.6],
    [390, 844, 0.6],
  ]) {
    await page.setViewportSize({ width, height });
    const canvas = page.locator('canvas');
    await canvas.scrollIntoViewIfNeeded();
    const box = await canvas.boundingBox();
    expect((box.width * box.height) / (width * height), `${width} x ${height}`).toBeGreaterThanOrEqual(leastShare);
    const pixels = await Promise.all((await exhibit.frames()).parts.map((part) => exhibit.pixelOf(part)));
    const onTop = await page.evaluate((all) => all.map(([x, y]) => document.elementFromPoint(x, y)?.localName), pixels);
    expect(onTop, `${width} x ${height}`).toEqual(Array(18).fill('canvas'));
    expect.soft(await page.evaluate(layoutFaults), `${width} x ${height}`).toEqual([]);
  }
});

test('a deep link opens at its view, where Heat borrows X-ray and Power boots', async ({ page, exhibit }) => {
  await exhibit.freezeTimers();
  await exhibit.open('pc?quality=low&part=cpu&explode=1&iso=1');
  await expect(exhibit.title).toHaveText('CPU');
  await exhibit.load3d();
  expect(await exhibit.state()).toMatchObject({ selected: cpu, drawnExplode: 1, isIsolated: true });
  await exhibit.press('Close');
  await expect(exhibit.entry('CPU')).toBeFocused();

  const xray = exhibit.slider('X-ray');
  await xray.press('PageUp');
  await exhibit.press('Heat');
  await expect(xray).toHaveValue('1');
  await expect(exhibit.stage).toContainText('Airflow 55 CFM, from 120 mm fans. These numbers are invented.');
  await exhibit.press('Heat');
  await expect(xray).toHaveValue('0.1');
  await exhibit.press('Heat');
  await xray.press('ArrowLeft');
  await exhibit.press('Heat');
  await expect(xray).toHaveValue('0.99');

  const power = exhibit.button('Power on');
  await power.click();
  await expect(exhibit.bootLines).toContainText(['65536 MB', 'CPU 57 °C, GPU 56 °C', '90 fps']);
  await page.clock.runFor(2900);
  await expect(exhibit.bootLines).toHaveCount(10);
  await page.clock.runFor(300);
  await exhibit.press('Heat');
  await expect(exhibit.bootLines).toHaveCount(0);
  await power.dblclick();
  await expect(exhibit.bootLines).toHaveCount(10);
});

test('a copied link shows what its sender saw, on a screen of another shape', async ({ page, exhibit }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const reach = ({ parts }: Probe) => Math.max(...parts.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]));
  for (const [route, group, switches] of [
    ['pc', 'Storage', ['Heat', 'Power on']],
    ['rod/exploded', 'Cabin', []],
  ] as const) {
    await page.setViewportSize({ width: 900, height: 400 });
    await exhibit.open(`${route}?quality=low`);
    await exhibit.load3d();
    await exhibit.press(...switches);
    await exhibit.slider('Apart').fill('0.35');
    await exhibit.slider('X-ray').fill('0.6');
    await exhibit.button(group, exhibit.list).click();
    await exhibit.frames();
    await exhibit.stage.hover();
    await page.mouse.wheel(0, 100);
    await page.mouse.down();
    await page.mouse.move(...(await exhibit.pixelOf({ x: -0.04, y: -0.05 })));
    await page.mouse.up();
    const sent = await exhibit.frames();
    await exhibit.press('Copy link');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toMatch(/\d$/);

    await page.setViewportSize({ width: 300, height: 640 });
    await exhibit.open(`${link}).`);
    await exhibit.load3d();
    const seen = await exhibit.frames();
    expect(seen).toMatchObject({
      drawnExplode: sent.drawnExplode,
      xray: sent.xray,
      hiddenGroups: sent.hiddenGroups,
      polar: expect.closeTo(sent.polar),
    });
    expect(Math.cos(seen.azimuth - sent.azimuth)).toBeCloseTo(1, 5);
    expect(Math.max(reach(sent), reach(seen))).toBeLessThan(1);
    for (const name of switches) await expect(exhibit.button(name)).toHaveAttribute('aria-pressed', 'true');
    await exhibit.press('Copy link');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
    await exhibit.press('Reset view');
    expect(page.url()).not.toContain('view=');
  }
});

test('with no WebGL 2 the parts are still searched, read and counted', async ({ page, exhibit }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await exhibit.takeWebGl2Away();
  await exhibit.open('pc?part=nothing&explode=yes&iso=1');
  await expect(exhibit.copy).toBeEmpty();
  await expect(exhibit.stage.locator('img:visible')).toBeVisible();
  for (const control of [exhibit.button('Explode'), exhibit.slider('X-ray'), exhibit.button('Screenshot')]) {
    await expect(control).toBeDisabled();
    await expect(control).toHaveAccessibleDescription(/no WebGL 2/);
  }

  const search = page.getByRole('searchbox');
  await search.pressSequentially('FAN airf');
  await expect(exhibit.entries).toHaveText([/^Front fan/, /^Rear fan/]);
  await search.press('Enter');
  await expect(exhibit.title).toHaveText('Front fan');
  await search.press('z');
  await expect(exhibit.list).toContainText('No part has all those words.');
  await search.press('Escape');
  await expect(exhibit.entries).toHaveCount(18);

  await exhibit.press('Random fact');
  await expect(exhibit.title).not.toHaveText('Front fan');
  await expect(exhibit.copy.locator('.notice')).not.toBeEmpty();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await exhibit.open('pc');
  await expect(exhibit.list).toContainText('2 of 18 opened');
  await exhibit.press('Reset the count');
  await expect(exhibit.list).toContainText('0 of 18 opened');
  await exhibit.row('Case').getByRole('button').click();
  await expect(exhibit.title).toHaveText('Case');
  await expectToPassAxe(page, 'A part’s copy');
  expect(exhibit.requests(viewerCode)).toEqual([]);
});

test('sound is off until one switch turns it on for both pages', async ({ page, build, exhibit }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...args) {
      document.documentElement.dataset.heard = 'yes';
      start.apply(this, args);
    };
  });
  const isHeard = async (button: string) => {
    await build.press(button);
    return page.evaluate(() => 'heard' in document.documentElement.dataset);
  };
  await exhibit.takeWebGl2Away();
  await exhibit.open('pc');
  await expect(exhibit.button('Sound')).toHaveAttribute('aria-pressed', 'false');
  expect([await isHeard('Random fact'), await isHeard('Random fact')]).toEqual([false, false]);
  await exhibit.press('Sound');
  await expect.poll(() => isHeard('Random fact')).toBe(true);

  await build.open('pc/build');
  await build.press(/^Menu/);
  await expect(build.button('Sound')).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(() => isHeard('Hint')).toBe(true);
});

test('3D loads unasked, draws only what moves in sight, and outlives a lost context', async ({ page, exhibit }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.setViewportSize({ width: 400, height: 500 });
  await exhibit.open('gearbox?quality=low');
  await exhibit.firstFrame();
  const flying = await exhibit.state();
  expect(flying.distance / (await exhibit.frames(200)).distance).toBeGreaterThan(2);
  const { framesDrawn } = await exhibit.expectToRest();

  await exhibit.button('Explode').press('Enter');
  const controls = page.locator('.controls');
  expect((await exhibit.frames(6)).drawnExplode).toBeCloseTo(1 - Math.exp(-0.7), 2);
  await expect(controls).toHaveAttribute('data-explode', '0.00');
  await page.getByRole('contentinfo').evaluate((footer) => footer.scrollIntoView());
  await expect(exhibit.stage).not.toBeInViewport();
  await exhibit.frames(200);
  await expect(controls).toHaveAttribute('data-explode', '1.00');
  expect((await exhibit.draw()).framesDrawn).toBe(framesDrawn);
  await exhibit.stage.scrollIntoViewIfNeeded();
  await expect.poll(async () => (await exhibit.draw()).framesDrawn).toBe(framesDrawn + 1);

  await exhibit.freezeTimers();
  const restore = await exhibit.loseGraphics();
  await expect(exhibit.note).toContainText('restarting its graphics');
  await page.clock.runFor(8000);
  await expect(exhibit.note).toContainText('Reload the page for 3D.');
  await expect(exhibit.button('Assemble')).toBeDisabled();
  await restore();
  await expect.poll(() => exhibit.coloursDrawn()).toBeGreaterThan(realPicture);
  await expect(exhibit.button('Assemble')).toBeEnabled();
});

test('a viewer that cannot be downloaded leaves the poster and a note', async ({ page, exhibit, expectedErrors }) => {
  expectedErrors.push(/status of 503/);
  for (const file of ['viewer-*.wasm', 'scene-*.js']) {
    await page.route(`**/${file}`, (route) => route.fulfill({ status: 503 }));
    await exhibit.open('pc');
    await exhibit.press('Load 3D');
    await expect(exhibit.note).toHaveText(/^There is no 3D\. .* could not be downloaded/);
    await expect(exhibit.stage.locator('img:visible')).toBeVisible();
  }
  await exhibit.entry('CPU').click();
  await expect(exhibit.title).toHaveText('CPU');
});

test('a broken model or sidecar gets a message that names the cause', async ({ page, exhibit }) => {
  const openWith = async (pattern: string, damage: (body: Buffer) => Buffer | string) => {
    await page.unrouteAll();
    await page.route(pattern, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ body: damage(await response.body()), contentType: response.headers()['content-type'] });
    });
    await page.goto('gearbox');
  };
  const inSidecar = (from: string, to: string) => (html: Buffer) =>
    String(html).replace(/(?<=id="page-data">).*?(?=<\/script>)/, (text) => {
      const facts = JSON.parse(text);
      return JSON.stringify({ ...facts, sidecar: facts.sidecar.replace(from, to) });
    });

  await openWith('**/*.glb', (model) => model.subarray(0, model.length / 2));
  await exhibit.press('Load 3D');
  await expect(exhibit.note).toHaveText(/^There is no 3D\. .*cut short/);

  await openWith('**/gearbox', inSidecar('"crank": {', '"handle": {'));
  await exhibit.press('Load 3D');
  await expect(exhibit.note).toHaveText(/^There is no 3D\. .*handle has no node/);

  await openWith('**/gearbox', inSidecar('"group": "drive"', '"group": "gears"'));
  await expect(exhibit.note).toContainText('parts.output_shaft.group');
  await expect(exhibit.entries).toHaveCount(9);
});
