// States that ARIA names are checked wherever axe is. These are the ones that only a picture shows.
import type { Locator } from '@playwright/test';

import { Fingers } from '../support/fingers.ts';
import { expect, phone } from '../support/test.ts';
import { test } from '../support/yard.ts';

test.use({ ...phone(390, 844), forcedColors: 'active' });

/** As the screen shows it, at a share of the way across and down. */
async function colourOf(element: Locator, across = 0.5, down = 0.5) {
  const picture = [...(await element.screenshot())];
  return element.page().evaluate(
    async ({ picture, across, down }) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(picture)]));
      const pixel = new OffscreenCanvas(1, 1).getContext('2d');
      pixel.drawImage(image, -Math.round(across * image.width), -Math.round(down * image.height));
      return [...pixel.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    },
    { picture, across, down },
  );
}

const difference = (a: number[], b: number[]) => Math.max(...a.map((channel, at) => Math.abs(channel - b[at])));
const plainly = 100;

test('a held button, the clock, the parking meter and stars all show', async ({ page, park }) => {
  await park.startLevel('first');
  const fingers = await Fingers.on(page);
  const stop = page.getByLabel('Stop', { exact: true });
  const free = await colourOf(stop, 0.12);
  await fingers.touch('Stop');
  expect.soft(difference(await colourOf(stop, 0.12), free), 'held').toBeGreaterThan(plainly);
  await fingers.lift('Stop');

  await park.drive('100 W');
  while (Number(await page.locator('.meter').getAttribute('aria-valuenow')) < 30) await park.drive('10 Space');
  const [bar, ring] = [page.locator('.meter-bar'), page.locator('.clock-ring')];
  expect.soft(difference(await colourOf(bar, 0.1), await colourOf(bar, 0.9)), 'meter').toBeGreaterThan(plainly);
  expect.soft(difference(await colourOf(ring, 0.9), await colourOf(ring)), 'clock').toBeGreaterThan(plainly);

  await page.keyboard.press('KeyR');
  await park.parkFor(2);
  const star = page.locator('dialog .star');
  expect(difference(await colourOf(star.first()), await colourOf(star.last())), 'stars').toBeGreaterThan(plainly);
});

test('a swatch keeps its colour', async ({ yard: { page, rod } }) => {
  await rod.open('rod?quality=low');
  await rod.press(/^Paint/);
  const swatch = page.locator('.swatches button').first();
  const paint = await swatch.evaluate(({ style }) => style.background);
  expect(`rgb(${(await colourOf(swatch)).join(', ')})`).toBe(paint);
});
