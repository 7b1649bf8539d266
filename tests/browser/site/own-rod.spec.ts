import type { Page } from '@playwright/test';

import { laneRun } from '../support/maps.ts';
import { test } from '../support/rc.ts';
import { Rod } from '../support/rod.ts';
import { expect } from '../support/test.ts';

test.use({ viewport: { width: 1100, height: 700 } });

/** Draws a frame. Nothing else in either game is this colour. */
const pixelsOfPaint = (page: Page) =>
  page.evaluate(() => {
    window.runFrames(1, 0, true);
    const stage = document.querySelector('canvas');
    const copy = new OffscreenCanvas(stage.width, stage.height).getContext('2d');
    copy.drawImage(stage, 0, 0);
    const { data } = copy.getImageData(0, 0, stage.width, stage.height);
    return data.filter(
      (red, at) => at % 4 === 0 && red > 150 && data[at + 1] < 0.35 * red && Math.abs(data[at + 2] - red) < 30,
    ).length;
  });

test('a rod that is built and painted is driven in RC and in Park, where it sets no record', async ({
  page,
  park,
  rc,
}) => {
  await rc.open();
  await rc.press('Your rod');
  await expect(page.getByRole('alert')).toContainText('It needs an engine');
  await expect(rc.control('Buggy')).toHaveAttribute('aria-pressed', 'true');

  const rod = new Rod(page);
  await rod.open('rod?quality=low');
  await rod.finishByPointer('mouse');
  await rod.press(/^Spoiler/, 'Fit Spoiler', /^Paint/);
  await page.locator('input[type=color]').fill('#ff00ff');
  await rod.press('Menu');
  await park.press('Drive it in RC');
  await expect(rc.control('Your rod')).toHaveAttribute('aria-pressed', 'true');
  await rc.choose('Free Driving');
  expect(await pixelsOfPaint(page)).toBeGreaterThan(1000);
  expect((await rc.hold(['KeyW'], 1)).cars[0].speed).toBeCloseTo(4, 0);
  await rc.open();
  await expect(rc.control('Your rod')).toHaveAttribute('aria-pressed', 'true');

  await page.goto('park/free?quality=low&car=rod');
  await page.locator('.free-levels button').first().click();
  await expect(park.control('Your rod')).toHaveAttribute('aria-pressed', 'true');
  await park.press('Start');
  await park.follow(laneRun(3));
  await expect(park.dialog('Parked!')).toBeVisible();
  expect(await pixelsOfPaint(page)).toBeGreaterThan(100);
  await park.open('park');
  await expect(park.control(/^Play campaign/)).toContainText('0/5 cleared');
});
