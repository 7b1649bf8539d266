import { readdirSync } from 'node:fs';

import type { Locator } from '@playwright/test';

import { fromRoot } from '../support/files.ts';
import { expect, phone, test } from '../support/test.ts';

const isLoaded = (picture: Locator) => picture.evaluate((image: HTMLImageElement) => image.naturalWidth > 0);

test.describe('the campaign', () => {
  test.use({ site: 'real', ...phone(390, 844) });

  test('each level has a picture of its own, which moves nothing when it comes', async ({ page, park }) => {
    const { promise: released, resolve: release } = Promise.withResolvers();
    await page.route('**/*.webp', (route) => released.then(() => route.continue()));
    await page.goto('park/campaign', { waitUntil: 'domcontentloaded' });
    const pictures = page.locator('.tile img[loading=lazy]');
    await expect(pictures).toHaveCount(readdirSync(fromRoot('content/park/levels')).length);
    await page.evaluate(() => document.fonts.ready);
    const heightOfPage = () => page.evaluate(() => document.documentElement.scrollHeight);
    const before = await heightOfPage();

    release(true);
    const sources = new Set<string>();
    for (const picture of await pictures.all()) {
      await picture.scrollIntoViewIfNeeded();
      await expect.poll(() => isLoaded(picture)).toBe(true);
      sources.add(await picture.getAttribute('src'));
    }
    expect(await heightOfPage()).toBe(before);
    expect(sources.size).toBe(await pictures.count());
    const worker = await (await page.request.get('service-worker.js')).text();
    for (const source of sources) {
      expect(source).toMatch(/^assets\/level-\w+\.webp$/);
      expect(worker, 'kept for offline play').toContain(source);
    }

    await expect(park.tile('The courtyard')).toContainText('New');
    await expect(page.locator('.tile').last()).toContainText('Locked');
    await expect(page.locator('.tile-picture').last()).toHaveCSS('filter', /grayscale/);
  });
});

test('a level with no picture has a sign in its place', async ({ park }) => {
  await park.open('park/campaign');
  await expect(park.tile('First gear').locator('.tile-picture svg')).toBeVisible();
  await expect(park.tile('First gear').locator('img')).toHaveCount(0);
});
