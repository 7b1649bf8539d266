import { readFileSync } from 'node:fs';

import { expectToPassAxe } from '../support/axe.ts';
import { editorLayoutFaults } from '../support/editor-layout.ts';
import { Fingers } from '../support/fingers.ts';
import { gap } from '../support/rc.ts';
import { expect, phone } from '../support/test.ts';
import { type Place, test } from '../support/track-editor.ts';

const beside = ([x, y, z]: Place, across: number, along: number): Place => [x + across, y, z + along];

test('a lap is drawn, checked and raced, and the browser’s Back returns to its draft', async ({ page, rc, editor }) => {
  await editor.open();
  await expect(rc.control('Race it')).toBeDisabled();
  await editor.drawLap();
  await rc.press('Can it be driven?');
  await expect(page.getByRole('region', { name: 'Lap check' })).toContainText(/The rival drove a lap in 0:\d\d/);
  await rc.press('Set medals from this time');
  await page.getByLabel('Track name').fill('My first lap');
  await rc.press('Race it');
  await expect(page.getByRole('heading', { name: 'My first lap' })).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel('Track name')).toHaveValue('My first lap');
  expect((await editor.track()).medals).toBeDefined();
});

test('a lap with faults says that they must be mended, and warns before a race', async ({ page, rc, editor }) => {
  await editor.open();
  await editor.drawFaultyLap();
  await expect(page.locator('[aria-current=step]')).toContainText('Mend the faults.');
  await rc.press('Can it be driven?');
  await expect(page.getByRole('region', { name: 'Lap check' })).toContainText('Mend the faults to publish.');
  await rc.press('Race it');
  await expect(rc.dialog('This track has faults')).toContainText('cannot be published');
  await rc.press('Keep editing');
  await page.getByRole('region', { name: 'Faults' }).getByRole('button').first().click();
  await expect(page.getByRole('heading', { name: /^Point \d/ })).toBeVisible();
  await rc.press('Race it', 'Race anyway');
  await expect(page.getByRole('heading', { name: 'Untitled track' })).toBeVisible();
});

test('the pointer adds, drags and furnishes, and each is one step that a reload keeps', async ({
  page,
  rc,
  editor,
}) => {
  await editor.open();
  const start = await editor.track();
  const clicked = beside(start.points[1].at, 7, 7);
  await editor.click(clicked);
  const dragged = beside(clicked, 2, 3);
  await editor.drag(clicked, dragged);
  expect((await editor.track()).points[2].at).toEqual(dragged);

  // PIT-3: a drag does not outlast the window's focus.
  await page.mouse.down();
  await editor.pointAt(clicked);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.mouse.up();
  expect((await editor.track()).points[2].at).toEqual(dragged);

  await editor.openTab('Props');
  await rc.control('Carton').hover();
  await page.mouse.down();
  await editor.pointAt(beside(start.points[0].at, -6, 0));
  await page.mouse.up();
  const made = await editor.track();
  expect(made.props).toMatchObject([{ kind: 'carton' }]);

  for (let step = 0; step < 3; ++step) await page.keyboard.press('Control+z');
  expect(await editor.track()).toEqual(start);
  await rc.press('Redo', 'Redo', 'Redo');
  await editor.open();
  expect(await editor.track()).toEqual(made);
});

test('a test drive starts at the selected point, and Escape comes back', async ({ page, rc, editor }) => {
  await editor.open();
  await editor.drawLap();
  const [x, y, z] = (await editor.track()).points[5].at;
  await editor.click([x, y, z]);
  await page.keyboard.press('t');
  await expect(rc.control(/^Back to editing/)).toBeVisible();
  const [waiting] = (await rc.wait(0.2)).cars;
  expect(gap(waiting.place, { x, z })).toBeLessThan(2);
  const [driven] = (await rc.hold(['w'], 1.5)).cars;
  expect(gap(driven.place, waiting.place)).toBeGreaterThan(2);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('heading', { name: 'Point 6' })).toBeVisible();
  expect((await editor.track()).points[5].at, 'The driving keys are no shortcuts.').toEqual([x, y, z]);
});

test('a timed lap sets the medals, and no record', async ({ page, rc, editor }) => {
  await editor.open();
  await editor.drawLap();
  await editor.openTab('Track');
  await rc.press('Drive a timed lap');
  await expect(rc.control(/^Back to editing/)).toBeVisible();
  // The rails take a car round that only accelerates.
  await rc.hold(['w'], 60);
  await expect(rc.dialog('Test drive')).toContainText(/Your lap: 0:\d\d/);
  const [, seconds] = /0:([\d.]+)/.exec(await rc.dialog('Test drive').getByRole('heading').textContent());
  await rc.press('Set medals from it');
  expect(Number(await page.getByLabel('Author’s time').inputValue())).toBeCloseTo(Number(seconds), 1);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /rc\.(best|run)/.test(key)))).toEqual([]);
});

test('templates, files and links open, and bad ones change nothing', async ({ page, rc, editor }) => {
  await editor.open();
  await rc.press('Templates', /^Spilt Milk/);
  const template = await editor.track();
  expect(template).toMatchObject({ name: 'Spilt Milk (copy)', venue: 'kitchen' });
  const [download] = await Promise.all([page.waitForEvent('download'), rc.press('Export JSON')]);
  const exported = readFileSync(await download.path(), 'utf8');
  await rc.press('Share link');
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  expect(link.length).toBeLessThan(2000);
  await rc.press('Back');

  const importText = (text: string) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'track.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await importText(exported.replace('"kitchen"', '"attic"'));
  await expect(editor.status).toContainText(/track.json was not imported.*venue/);
  await page.goto(`rc/editor?quality=low${new URL(link).hash.slice(0, -8)}`);
  await expect(editor.status).toHaveText('The shared track was not opened. It is damaged or cut short.');
  expect(await editor.track()).toEqual(template);

  await importText(exported.replace('Spilt Milk (copy)', 'Renamed'));
  await expect(editor.status).toHaveText('Imported track.json. The track before it is kept under Drafts.');
  await page.goto(`rc/editor?quality=low${new URL(link).hash}`);
  await expect(editor.status).toHaveText('Opened the shared track as a draft of its own.');
  expect(await editor.track()).toEqual(template);
});

test('at 800 x 450 every control is in reach and passes axe, and lost graphics come back', async ({
  page,
  park,
  rc,
  editor,
}) => {
  await page.setViewportSize({ width: 800, height: 450 });
  await editor.open();
  await rc.press('Left');
  expect(await page.evaluate(editorLayoutFaults)).toEqual([]);
  await expectToPassAxe(page, 'building');
  await rc.press('Close the loop', 'Can it be driven?');
  await editor.openTab('Track');
  expect(await page.evaluate(editorLayoutFaults)).toEqual([]);
  await expectToPassAxe(page, 'closed');

  const restore = await park.loseGraphics('#plan');
  await expect(page.getByRole('alert')).toContainText('Nothing is lost');
  await restore();
  await expect(page.getByRole('alert')).toBeHidden();
  await rc.frames(1, { draws: true });
  expect((await editor.state()).triangles).toBeGreaterThan(1000);
});

test.describe('on a phone', () => {
  test.use(phone(390, 844));

  test('a check leaves the track in view, and a test drive has its way back', async ({ page, rc, editor }) => {
    await editor.open();
    await editor.drawLap();
    await rc.press('Can it be driven?');
    await expect(rc.control('Set medals from this time')).toBeVisible();
    const [notices, canvas] = [await page.locator('.notices').boundingBox(), await editor.canvas.boundingBox()];
    expect(notices.height).toBeLessThan(canvas.height / 5);
    expect(await page.evaluate(editorLayoutFaults)).toEqual([]);
    await rc.control('Test drive').tap();
    await expect(page.locator('.hud')).toHaveAttribute('data-touch', 'true');
    await rc.control(/^Back to editing/).tap();
    await expect(page.getByLabel('Track name')).toBeVisible();
  });

  test('a tap adds a point, and two fingers zoom without editing', async ({ page, editor }) => {
    await editor.open();
    expect(await page.evaluate(editorLayoutFaults)).toEqual([]);
    const [first, second] = (await editor.track()).points.map(({ at }) => at);
    const { x, y } = await editor.pixelOf(beside(second, 7, 7));
    await page.touchscreen.tap(x, y);
    const tapped = await editor.track();
    expect(tapped.points).toHaveLength(3);

    const span = async () => {
      const [from, to] = [await editor.pixelOf(first), await editor.pixelOf(second)];
      return Math.hypot(from.x - to.x, from.y - to.y);
    };
    const before = await span();
    const fingers = await Fingers.on(page);
    await fingers.touchAt('thumb', { x, y });
    await fingers.touchAt('finger', { x, y: y + 40 });
    await fingers.touchAt('finger', { x, y: y + 80 });
    await fingers.lift('finger');
    await fingers.lift('thumb');
    expect(await span()).toBeGreaterThan(1.5 * before);
    expect(await editor.track()).toEqual(tapped);
  });
});
