// Chromium is all that a test can run, so WebKit's answers are acted out.
import type { Page } from '@playwright/test';

import { expectToPassAxe } from '../support/axe.ts';
import { expect, test } from '../support/test.ts';

async function actAs(page: Page, vendor: string, isGranted: boolean) {
  const requests: unknown[] = [];
  await page.exposeFunction('noteRequest', () => requests.push(vendor));
  await page.addInitScript(
    ([vendor, isGranted]) => {
      Object.defineProperty(navigator, 'vendor', { value: vendor });
      navigator.storage.persist = () => window.noteRequest().then(() => isGranted);
    },
    [vendor, isGranted],
  );
  return requests;
}

test('where WebKit refuses to keep storage, a player with progress is told how to, once', async ({ page, park }) => {
  const requests = await actAs(page, 'Apple Computer, Inc.', false);
  const advice = park.dialog('Keep your progress');
  await park.startLevel('first');
  await park.steerWith('Buttons');
  expect(requests).toEqual([]);

  await park.parkFor(3);
  await expect(advice).toContainText(/seven days.*export.*Add to Home Screen/);
  expect(requests).toHaveLength(1);
  await expectToPassAxe(page, 'advice');
  await page.keyboard.press('Escape');
  await expect(advice).toBeHidden();
  await expect(park.dialog('Parked!')).toBeVisible();

  await page.clock.install();
  await park.startLevel('first');
  await page.clock.runFor(2000);
  await expect(advice).toBeHidden();
  await page.goto('settings');
  await expect(page.getByRole('region', { name: 'Your saves' })).toContainText('Add to Home Screen');
});

for (const [browser, vendor, isGranted] of [
  ['WebKit agrees', 'Apple Computer, Inc.', true],
  ['another browser refuses', 'Google Inc.', false],
] as const) {
  test(`where ${browser}, nothing is said`, async ({ page, park }) => {
    const requests = await actAs(page, vendor, isGranted);
    await page.clock.install();
    await park.startLevel('first');
    await park.parkFor(3);
    await expect.poll(() => requests).toHaveLength(1);
    await page.clock.runFor(2000);
    await expect(page.getByRole('dialog')).toHaveCount(1);
  });
}
