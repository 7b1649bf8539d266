import { expectToPassAxe } from '../support/axe.ts';
import { tourCursors } from '../support/cursors-tour.ts';
import { beside, distance, test } from '../support/cursors.ts';
import { Fingers } from '../support/fingers.ts';
import { layoutFaults } from '../support/layout.ts';
import { smallText } from '../support/legibility.ts';
import { expect, phone } from '../support/test.ts';

for (const [width, height] of [
  [320, 560],
  [560, 320],
]) {
  test.describe(`at ${width} x ${height}`, () => {
    test.use(phone(width, height));

    test('fingers whistle, pan, hold and pinch, and the page itself stays put', async ({ host, ada, page }) => {
      await ada.join(host);
      await ada.switchToLevel(2);
      const fingers = await Fingers.on(page);
      const block = await ada.block();
      const floor = await ada.pixelOf({ x: 5600, y: 4900 });
      await page.touchscreen.tap(floor.x, floor.y);
      await ada.sees(({ rings }) => rings).toBe(1);

      const before = await ada.pixelOf(block);
      await fingers.touchAt('thumb', floor);
      await fingers.touchAt('thumb', beside(floor, 30, 20));
      await fingers.lift('thumb');
      const grip = await ada.pixelOf(block);
      expect(distance(grip, beside(before, 30, 20))).toBeLessThan(1);

      await fingers.touchAt('thumb', grip);
      await fingers.touchAt('thumb', beside(grip, 50, 0));
      await ada.sees(({ frame }) => frame.bodies[0].netPull).toBeGreaterThan(0.5);
      const { zoom } = (await ada.state()).frame;
      await fingers.touchAt('index', beside(grip, 100, 0));
      await fingers.touchAt('index', beside(grip, 150, 0));
      await fingers.lift('index');
      await ada.sees(({ frame }) => frame.zoom / zoom).toBeCloseTo(2, 1);
      expect((await ada.state()).frame.isHolding).toBe(true);
      await fingers.cancelAll();
      await ada.sees(({ frame }) => frame.bodies[0].isHeld).toBe(false);

      expect((await ada.state()).rings).toBe(1);
      expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);
    });

    test('every action is in reach and big enough for a finger', ({ host, ada, bob, page }) =>
      tourCursors(host, ada, bob, async (screen) => {
        expect.soft(await page.evaluate(layoutFaults), screen).toEqual([]);
        expect.soft(await page.evaluate(smallText), screen).toEqual([]);
      }));
  });
}

test('every screen passes axe, in light and dark', ({ host, ada, bob, page }) =>
  tourCursors(host, ada, bob, (screen) => expectToPassAxe(page, screen)));
