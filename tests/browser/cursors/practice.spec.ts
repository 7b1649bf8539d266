import type { Point } from '#wasm/cursors.js';

import { beside, distance, roundTheWall, type Solo, test } from '../support/cursors.ts';
import { Fingers } from '../support/fingers.ts';
import { breakStorage } from '../support/mishaps.ts';
import { expect, phone } from '../support/test.ts';

async function letGoWithShift({ page }: Solo) {
  await page.keyboard.down('Shift');
  await page.mouse.up();
  await page.keyboard.up('Shift');
}

async function blockColour(solo: Solo) {
  await solo.frames(1, { draws: true });
  const pixel = await solo.pixelOf(beside(await solo.block(), -75, 0));
  const [red, green] = await solo.page
    .locator('canvas')
    .evaluate(
      (canvas: HTMLCanvasElement, { x, y }) => [...canvas.getContext('2d').getImageData(x, y, 1, 1).data],
      pixel,
    );
  if (green > red + 80) return 'green';
  return Math.abs(green - red) < 20 && red > 100 ? 'grey' : `red ${red}, green ${green}`;
}

test('with no network, pinned cursors finish a level that is too heavy for one', async ({ page, context, solo }) => {
  await solo.practise(1);
  await page.evaluate(() => document.fonts.ready);
  await context.setOffline(true);
  await solo.switchToLevel(2);
  await solo.frames(3);
  const start = await solo.block();
  const [first, ...rest] = roundTheWall;
  await solo.drag(beside(start, 0, -85), beside(first.aim, 0, -85));
  await letGoWithShift(solo);
  await solo.frames(120);
  expect(distance(await solo.block(), start)).toBeLessThan(15);

  await solo.press(/^Pin/);
  await solo.drag(beside(start, 0, 85), beside(first.aim, 0, 85));
  await page.mouse.up();
  await solo.frames(300);
  await expect(solo.control(/^Pin/)).toContainText('2/4');

  for (const { aim } of rest) {
    for (const [index, pin] of (await solo.state()).pins.entries()) {
      await solo.drag(pin, beside(aim, 0, index === 0 ? -85 : 85));
      await page.mouse.up();
      await expect(solo.control(/^Pin/)).toContainText('2/4');
    }
    await solo.frames(340);
  }
  await solo.press('Next level');
  await expect(page).toHaveURL(/level=3$/);
  await expect(solo.control(/^Pin/)).toContainText('0/4');
});

test.describe('on a phone', () => {
  test.use(phone(390, 844));

  test('a finger makes a pin, drags it to aim it again, and taps it to let go', async ({ page, solo }) => {
    await solo.practise(2);
    const fingers = await Fingers.on(page);
    const block = await solo.block();
    const [first, second, third] = [0, 300, -300].map((down) => beside(block, -400, down));
    async function slide(from: Point, to: Point) {
      for (const point of [from, to]) await fingers.touchAt('thumb', await solo.pixelOf(point));
    }
    async function expectPinAt(point: Point) {
      await solo.frames(10);
      const { pins, frame } = await solo.state();
      expect(pins.map((pin) => distance(pin, point) < 10)).toEqual([true]);
      expect(frame.bodies[0].netPull).toBeGreaterThan(1);
    }

    await solo.control(/^Pin/).tap();
    await slide(block, first);
    await fingers.lift('thumb');
    await expect(page.getByText('Drag a pin to aim it again. Tap it to let go.')).toBeVisible();
    await slide(first, second);
    await fingers.lift('thumb');
    await expectPinAt(second);
    await slide(second, third);
    await fingers.cancelAll();
    await expectPinAt(third);

    const { x, y } = await solo.pixelOf(third);
    await page.touchscreen.tap(x, y);
    await expect(solo.control(/^Pin/)).toContainText('0/4');
  });

  test('no label on the canvas is under 11 px, however far the view is zoomed out', async ({ page, solo }) => {
    for (const level of [2, 14]) {
      await solo.practise(level);
      await page.mouse.move(100, 300);
      for (let turn = 0; turn < 5; ++turn) await page.mouse.wheel(0, 300);
      await solo.sees(({ frame }) => frame.zoom).toBeCloseTo(0.1);
      const sizes = await page.evaluate(() => {
        const sizes: number[] = [];
        CanvasRenderingContext2D.prototype.fillText = function () {
          sizes.push((parseFloat(/[\d.]+px/.exec(this.font)[0]) * this.getTransform().a) / devicePixelRatio);
        };
        window.runFrames(1, 0, true);
        return sizes;
      });
      expect(Math.min(...sizes)).toBeCloseTo(11);
    }
  });
});

test('the bulb lights once the last wire is plugged in, even with nowhere to record it', async ({ page, solo }) => {
  await breakStorage(page, 'forbidden');
  await solo.practise(14);
  const { frame, scenery } = await solo.state();
  for (const [end, terminal] of [0, 2, 3, 4, 5, 1].entries()) {
    expect((await solo.state()).frame.isLit).toBe(false);
    await solo.drag(frame.wireEnds[end].position, beside(scenery.terminals[terminal], 30, 0));
    await solo.frames(4);
    await page.mouse.up();
    await solo.frames(10);
  }
  await solo.frames(70);
  expect((await solo.state()).frame.isLit).toBe(true);
  await expect(solo.card('Level complete')).toBeVisible();
});

test('the sandbox block is grey while too heavy, and green once light enough to slide', async ({ page, solo }) => {
  await solo.practise(15);
  const slider = page.getByRole('slider', { name: 'Mass' });
  await slider.press('End');
  await expect(page.getByText('Mass 7.0')).toBeVisible();
  const start = await solo.block();
  await solo.drag(beside(start, 100, 0), beside(start, 900, 0));
  await letGoWithShift(solo);
  await solo.frames(30);
  expect(await blockColour(solo)).toBe('grey');

  await slider.press('Home');
  await solo.frames(30);
  expect(await blockColour(solo)).toBe('green');
  expect((await solo.block()).x).toBeGreaterThan(start.x + 15);
});

test('a failed download is explained, and can be tried again', async ({ page, solo, expectedErrors }) => {
  expectedErrors.push(/status of 503/);
  await page.route('**/*.wasm', (route) => route.fulfill({ status: 503 }));
  await page.goto('cursors/practice');
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  await page.unrouteAll();
  await solo.press('Try again');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Practice Level 1');
});

test('the wheel zooms about the pointer, and a button shows the whole puzzle again', async ({ page, solo }) => {
  await solo.practise(1);
  const { zoom } = (await solo.state()).frame;
  const block = await solo.block();
  const pixel = await solo.pixelOf(block);
  await solo.pointAt(block);
  await page.mouse.wheel(0, -100);
  await solo.sees(({ frame }) => frame.zoom / zoom).toBeCloseTo(1.1);
  expect(distance(await solo.pixelOf(block), pixel)).toBeLessThan(1);
  await solo.press('Show the whole puzzle');
  await solo.sees(({ frame }) => frame.zoom).toBe(zoom);
});

test.describe('at pixel ratio 2', () => {
  test.use({ deviceScaleFactor: 2 });

  test('the canvas has a pixel for each of the screen', async ({ page, solo }) => {
    await solo.practise(1);
    await solo.frames(1, { draws: true });
    await expect(page.locator('canvas')).toHaveJSProperty('width', 1600);
    await expect(page.locator('canvas')).toHaveJSProperty('height', 1200);
  });
});
