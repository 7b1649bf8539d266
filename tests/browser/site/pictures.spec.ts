// A few fixed frames of each game, held to the pictures in references/.
import type { Page } from '@playwright/test';

import { runFrames } from '../../../tools/automation.ts';
import { Builder } from '../support/builder.ts';
import { Solo } from '../support/cursors.ts';
import { Exhibit } from '../support/exhibit.ts';
import { Build } from '../support/pc.ts';
import { Rc } from '../support/rc.ts';
import { Rod, stockCode } from '../support/rod.ts';
import { expect, test } from '../support/test.ts';

test.use({ site: 'real' });

/** The canvas alone, made small: that evens out the edges, on which rasterisers differ. */
async function expectPicture(page: Page, name: string, selector = 'canvas') {
  const address = await page
    .locator(selector)
    .first()
    .evaluate(async (canvas: HTMLCanvasElement) => {
      await Promise.all([...document.fonts].map((font) => font.load()));
      // The browser reports the canvas's size in a frame of its own.
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      window.runFrames(1, 0, 'refined');
      const small = Object.assign(document.createElement('canvas'), {
        width: 256,
        height: Math.round((256 * canvas.height) / canvas.width),
      });
      const painter = Object.assign(small.getContext('2d'), { imageSmoothingQuality: 'high' });
      painter.drawImage(canvas, 0, 0, small.width, small.height);
      return small.toDataURL();
    });
  const picture = Buffer.from(address.split(',')[1], 'base64');
  expect.soft(picture).toMatchSnapshot(`${name}.png`, { threshold: 0.04, maxDiffPixelRatio: 0.002 });
}

test('Park looks as it should', async ({ park, page }) => {
  for (const quality of ['low', 'high']) {
    await park.open('park/play/courtyard', quality);
    await park.press('Start');
    await runFrames(page, 30);
    await expectPicture(page, `park-${quality}`);
  }
  await new Builder(page).open();
  await expectPicture(page, 'park-builder', '#plan');
});

test('Rod looks as it should', async ({ park: { page } }) => {
  const rod = new Rod(page);
  await rod.open('rod?quality=low');
  await expectPicture(page, 'rod-yard');
  await rod.open(`rod?quality=high#${stockCode}`);
  await rod.hold('KeyW', 60);
  await expectPicture(page, 'rod-driving');
});

test('PC looks as it should', async ({ park: { page } }) => {
  const exhibit = new Exhibit(page);
  await exhibit.open('pc?quality=high&explode=1');
  await exhibit.load3d();
  await expectPicture(page, 'pc-exploded');
  const build = new Build(page);
  await build.open('pc/build?quality=low');
  await build.load3d();
  await build.doNextStep();
  await build.press(/^Next step/);
  await expectPicture(page, 'pc-bench');
});

test('RC looks as it should', async ({ park, page }) => {
  const rc = new Rc(park);
  await rc.start('Free Driving');
  await rc.hold(['KeyW'], 1);
  await expectPicture(page, 'rc-shop');
  await rc.startWithPads([0, 1, 2, 3]);
  await rc.wait(1);
  await expectPicture(page, 'rc-split');
});

test('Cursors looks as it should', async ({ park: { page } }) => {
  const solo = new Solo(page, 'solo');
  for (const level of [2, 14]) {
    await solo.practise(level);
    await solo.frames(60);
    await expectPicture(page, `cursors-${level}`);
  }
});
