import type { Locator } from '@playwright/test';

import { runFrames } from '../../../tools/automation.ts';
import { cars } from '../support/games.ts';
import { expect, phone } from '../support/test.ts';
import { test, type Yard } from '../support/yard.ts';

interface Target {
  control: Locator;
  /** Each tap adds to it. */
  count(): Promise<number>;
}

const pedalOf =
  (carOn: (typeof cars)['Park']) =>
  async ({ page, park }: Yard): Promise<Target> => {
    const car = carOn(page);
    await car.start();
    return { control: park.control(car.pedal), count: car.speed };
  };

const targets: Record<string, (yard: Yard) => Promise<Target>> = {
  ...Object.fromEntries(Object.entries(cars).map(([name, carOn]) => [name, pedalOf(carOn)])),
  async PC({ build }) {
    await build.open('pc/build');
    await build.part('CPU cooler').tap();
    return { control: build.button('Place'), count: async () => (await build.state()).mistakes };
  },
  async Cursors({ page, solo }) {
    await solo.practise(1);
    return { control: page.locator('canvas'), count: async () => (await solo.state()).rings };
  },
};

/** Runs in the page. */
function mayZoom(control: Element) {
  let element = control;
  while (element && getComputedStyle(element).touchAction === 'auto') element = element.parentElement;
  return !element;
}

test.use(phone(390, 844));

for (const [name, open] of Object.entries(targets)) {
  test(`in ${name} every quick tap counts, and a control neither zooms, scrolls nor selects`, async ({ yard }) => {
    const { page } = yard;
    const { control, count } = await open(yard);
    await control.scrollIntoViewIfNeeded();
    const view = () => page.evaluate(() => [scrollX, scrollY, visualViewport.scale, String(getSelection())]);
    const before = await view();
    const { x, y, width, height } = await control.boundingBox();
    const middle = { x: x + width / 2, y: y + height / 2 };

    for (let tap = 0; tap < 3; ++tap) {
      const counted = await count();
      await page.touchscreen.tap(middle.x, middle.y);
      await runFrames(page, 1);
      expect(await count(), `tap ${tap}`).toBeGreaterThan(counted);
    }
    expect(await view()).toEqual(before);
    // Headless Chromium makes nothing of a double tap or a long press, so these read what a phone would go by.
    expect(await control.evaluate(mayZoom)).toBe(false);
    await expect(control).toHaveCSS('user-select', 'none');
  });
}

test.describe('on a touch screen with a keyboard', () => {
  test.use(phone(390, 844));

  test('the first tap after typing counts, though it brings the touch controls back', async ({ yard: { rod } }) => {
    await cars.Rod(rod.page).start();
    await rod.page.keyboard.press('KeyL');
    await rod.driveLap();
    await rod.button('Done').tap();
    await rod.frames(1);
    await expect(rod.button('Done')).toBeHidden();
    await expect(rod.button('Accelerate')).toBeVisible();
  });
});
