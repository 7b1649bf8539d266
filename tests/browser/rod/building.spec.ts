import { expectToPassAxe } from '../support/axe.ts';
import { Fingers } from '../support/fingers.ts';
import { layoutFaults } from '../support/layout.ts';
import { battery, engine, frontRightWheel, looseWheel, stockCode, test } from '../support/rod.ts';
import { expect, phone } from '../support/test.ts';

test('parts are picked up, fitted and pulled off with the mouse, and the whole rod drives', async ({ page, rod }) => {
  await rod.open();
  for (const row of ['Engine 0/1 add 1', 'Wheels 3/4 add 1', 'Seat 1/2 ready', 'Side pipes 0/1 optional']) {
    await expect(rod.button(row)).toBeVisible();
  }
  expect(await rod.hold('KeyW', 120)).toMatchObject({ x: 0, areLampsLit: false });

  await page.mouse.move(...rod.pixelOf((await rod.state()).parts[engine]));
  await rod.frames(1);
  await expect(page.getByText('Flathead V8: click to pick it up.')).toBeVisible();
  expect(await rod.click('parts', looseWheel)).toMatchObject({ carried: 'Whitewall', ghostSocket: 5 });
  await page.mouse.click(1000, 620);
  await rod.frames(1);
  expect(rod.pixelOf((await rod.state()).parts[looseWheel])[0]).toBeCloseTo(1000, -2);

  await rod.finishByPointer('mouse');
  await expect(page.getByText('Ready to drive')).toBeVisible();
  const driving = await rod.hold('KeyW', 60);
  expect(driving).toMatchObject({ code: stockCode, areLampsLit: true, isRunning: true });
  expect(Math.abs(driving.speed - 3.03)).toBeLessThan(0.05);

  const pulled = await rod.click('parts', battery);
  expect(pulled).toMatchObject({ speed: 0, areLampsLit: false, isGateOpen: false });
  await expect(rod.button('Battery 0/1 add 1')).toBeVisible();
});

test('a press that moves turns the camera and picks nothing up, and the wheel zooms', async ({ page, rod }) => {
  await rod.open();
  const start = await rod.state();
  const [x, y] = rod.pixelOf(start.parts[engine]);
  const pressAndMove = async (pixels: number) => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + pixels, y);
    await page.mouse.up();
    return rod.state();
  };
  expect(await pressAndMove(4)).toMatchObject({ carried: 'Flathead V8', azimuth: start.azimuth });
  await page.keyboard.press('Escape');
  await rod.frames(1);
  const dragged = await pressAndMove(7);
  expect(dragged.carried).toBe('');
  expect(dragged.azimuth).toBeLessThan(start.azimuth);
  await page.mouse.wheel(0, -3000);
  await expect.poll(() => rod.frames(60).then(async () => (await rod.state()).distance)).toBe(3);
});

test('the keyboard alone builds, paints, looks round and drives', async ({ page, rod }) => {
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await rod.open();
  for (let row = 0; row < 3; ++row) await keys('Tab', 'Enter', 'Tab', 'Enter', 'Escape');
  await expect(rod.button('Wheels 4/4 ready')).toBeFocused();
  await keys('Enter', 'Tab', 'Tab', 'Tab', 'Enter', 'Tab', 'Enter');
  await expect(rod.button('Wheels 3/4 add 1')).toBeVisible();
  expect((await rod.state()).parts[frontRightWheel].socket).toBe(-1);
  await keys('Shift+Tab', 'Enter', 'Escape');

  await keys(...Array<string>(6).fill('Tab'), 'Enter', 'Tab', 'Tab', 'Space', ...Array<string>(9).fill('Tab'));
  await keys('Home', 'ArrowRight', 'Escape');
  await expect(rod.button('Paint 1% rust')).toBeFocused();
  const { code, azimuth } = await rod.state();
  expect(code).toBe('1-12833304-b8362b-001');
  expect((await rod.hold('KeyE', 10)).azimuth).toBeGreaterThan(azimuth);
  expect((await rod.hold('ArrowUp', 60)).x).toBeGreaterThan(1);
});

test('a timed lap sets a best, which is raced as a ghost after a reload', async ({ page, rod }) => {
  await rod.open('rod#1-62999904-3f7f86-055');
  await rod.press('Shared rod', 'Replace mine', 'Timed lap');
  await rod.frames(1);
  await expect(page.locator('.countdown')).toHaveText('3');
  await rod.frames(180);
  await rod.driveLap();
  const time = `${(await rod.state()).bestSeconds.toFixed(2)} s`;
  await expect(page.getByRole('region', { name: 'Lap result' })).toContainText(`New best lap${time}`);
  await expectToPassAxe(page, 'result');

  await page.reload();
  await rod.started();
  await page.keyboard.press('KeyL');
  expect((await rod.hold('KeyW', 200)).showsRival).toBe(true);
  await expect(page.getByText(`best ${time}`)).toBeVisible();
  await rod.press('Menu');
  const { lapSeconds } = await rod.state();
  await rod.frames(30);
  expect((await rod.state()).lapSeconds).toBe(lapSeconds);
});

test('a stall or leaving the window pauses a lap, and costs no time', async ({ page, rod }) => {
  await rod.open(`rod#${stockCode}`);
  await rod.press('Timed lap');
  await rod.frames(240);
  const { lapSeconds } = await rod.state();
  await rod.frames(1, { hertz: 1 / 30 });
  await rod.frames(60);
  await rod.press('Resume the lap');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await rod.frames(60);
  await rod.press('Resume the lap');
  await rod.frames(60);
  expect((await rod.state()).lapSeconds).toBeCloseTo(lapSeconds + 1);
});

test('without WebGL2 it says so and stops', async ({ page, rod }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto('rod');
  await expect(page.getByRole('alert')).toContainText('no WebGL2');
  await expect(rod.button('Menu')).toBeHidden();
});

test('the picture and the build come back after the graphics are lost', async ({ page, rod, park }) => {
  await page.setViewportSize({ width: 480, height: 320 });
  await rod.open(`rod?quality=low#${stockCode}`);
  const restore = await park.loseGraphics();
  await expect(park.dialog('Graphics interrupted')).toBeVisible();
  expect((await rod.hold('KeyW', 30)).x).toBe(0);
  await restore();
  await expect(park.dialog('Graphics interrupted')).toBeHidden();
  expect(await park.coloursDrawn()).toBeGreaterThan(1000);
});

for (const [width, height] of [
  [390, 844],
  [844, 390],
]) {
  test.describe(`on a phone of ${width} x ${height}`, () => {
    test.use(phone(width, height));

    test('taps build it, buttons drive it and a pinch zooms', async ({ page, rod }) => {
      await rod.open();
      await expect(rod.button('Accelerate')).toBeHidden();
      await rod.finishByPointer('finger');
      await expect(rod.button('Accelerate')).toBeVisible();
      expect(await page.evaluate(layoutFaults)).toEqual([]);

      const fingers = await Fingers.on(page);
      await fingers.touch('Accelerate');
      await fingers.touch('Steer left');
      await rod.frames(60);
      await fingers.cancelAll();
      const { heading, distance } = await rod.state();
      expect(heading).toBeGreaterThan(0.2);

      await fingers.touchAt('thumb', { x: width / 2 - 20, y: height / 2 });
      await fingers.touchAt('finger', { x: width / 2 + 20, y: height / 2 });
      await fingers.touchAt('finger', { x: width / 2 + 60, y: height / 2 });
      await fingers.lift('finger');
      await fingers.lift('thumb');
      await rod.frames(120);
      expect(await rod.state()).toMatchObject({ code: stockCode, distance: expect.closeTo(distance / 2, 1) });

      await rod.button(/^Engine/).tap();
      await rod.button('Fit Jet turbine').tap();
      expect((await rod.state()).code).toMatch(/^1-7/);
      await expectToPassAxe(page, 'drawer');
    });
  });
}
