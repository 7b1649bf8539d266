import type { Page } from '@playwright/test';

import type { Park } from '../support/park.ts';
import { expect, test } from '../support/test.ts';

async function expectErrorThenRetry(park: Park, reason: string | RegExp, mend: () => Promise<unknown>) {
  await expect(park.dialog('The level did not start').getByRole('alert')).toContainText(reason);
  await expect(park.control('Level select')).toBeVisible();
  const firstDocument = await park.page.evaluateHandle(() => document);
  await mend();
  await park.press('Try again', 'Start');
  await park.parkFor(3);
  expect(await firstDocument.evaluate((first) => first === document)).toBe(true);
}

/** Until the page has an element marked data-has-webgl. */
const withoutWebGl = (page: Page) =>
  page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...args) {
      return document.querySelector('[data-has-webgl]') && getContext.apply(this, args);
    };
  });

for (const [file, what] of [
  ['*.json', 'The level'],
  ['*.wasm', 'The game'],
]) {
  test(`${what.toLowerCase()} missing is explained, and a retry works`, async ({ page, park, expectedErrors }) => {
    expectedErrors.push(/status of 404/);
    await page.route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
    await park.open('park/play/first');
    await expectErrorThenRetry(park, `${what} could not be downloaded`, () => page.unrouteAll());
  });

  test(`${what.toLowerCase()} taking 25 seconds is given up on, and a retry works`, async ({ page, park }) => {
    await park.freezeTimers();
    let stalls = true;
    await page.route(`**/${file}`, (route) => (stalls ? undefined : route.continue()));
    await page.goto('park/play/first?quality=low', { waitUntil: 'domcontentloaded' });
    await page.clock.runFor(24_900);
    await expect(page.getByText('Loading level…')).toBeVisible();
    await page.clock.runFor(200);
    await expectErrorThenRetry(park, '25 seconds', async () => (stalls = false));
  });
}

test("a damaged module is explained in a player's words", async ({ page, park }) => {
  await page.route('**/*.wasm', (route) => route.fulfill({ contentType: 'application/wasm', body: 'not a module' }));
  await park.open('park/play/first');
  await expectErrorThenRetry(park, 'The game could not be started', () => page.unrouteAll());
});

test('a browser without WebGL2 is told so, and a retry works', async ({ page, park }) => {
  await withoutWebGl(page);
  await park.open('park/play/first');
  await expectErrorThenRetry(park, /WebGL ?2/, () => page.evaluate(() => (document.body.dataset.hasWebgl = '')));
});

test('the menus work without WebGL', async ({ page, park }) => {
  await withoutWebGl(page);
  await park.open('park');
  await park.press(/Play campaign/);
  await expect(page.getByRole('img', { name: 'The level from above' })).toBeVisible();
  await page.goBack();
  await park.frames(2, { draws: true });
  await expect(park.control(/Continue/)).toBeVisible();
  await expect(page.locator('canvas')).toBeHidden();
});

test('a page whose script never arrives says so in the end', async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 404/);
  await page.route('**/*.js', (route) => route.fulfill({ status: 404 }));
  await page.goto('park/play/first');
  const retry = page.getByRole('link', { name: 'Try again' });
  await expect(retry).toBeHidden();
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await page.unrouteAll();
  await retry.click();
  await expect(page.getByRole('button', { name: 'Start' })).toBeVisible();
});
