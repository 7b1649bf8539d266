// TINKERYARD_TEST_URL points this at a server that is already running. TINKERYARD_SCREENSHOTS is a folder for pictures.
import { join } from 'node:path';

import { type Exhibit, realPicture, shippedRoutes, test } from '../support/exhibit.ts';
import { expect } from '../support/test.ts';

const harnessNote = /GL Driver Message|GPU stall|blocked by Playwright/;

async function expectCleanPicture(exhibit: Exhibit, route: string) {
  const { page } = exhibit;
  const warnings: string[] = [];
  page.on('console', (message) => {
    if (message.type() === 'warning' && !harnessNote.test(message.text())) warnings.push(message.text());
  });
  const folder = process.env.TINKERYARD_SCREENSHOTS;
  await exhibit.open(`${route}?quality=${folder ? 'high' : 'low'}`);
  await exhibit.press('Load 3D');
  await expect.poll(() => exhibit.coloursDrawn(), { intervals: [50], timeout: 60_000 }).toBeGreaterThan(realPicture);
  await expect(page.locator('canvas')).toBeVisible();
  if (folder) await page.screenshot({ path: join(folder, `${route.replaceAll('/', '-')}.png`) });
  expect(warnings).toEqual([]);
}

async function expectCachedForGood({ page }: Exhibit, model: string) {
  expect(model).toMatch(/models\/\w+\.[0-9a-f]+\.glb$/);
  const response = await page.request.head(model);
  await expect(response).toBeOK();
  expect(response.headers()['cache-control']).toContain('immutable');
}

test.describe('as shipped', () => {
  test.use({ site: 'real' });

  for (const route of shippedRoutes) {
    test(`/${route} draws a picture with a clean console, and downloads no model`, async ({ page, exhibit }) => {
      await expectCleanPicture(exhibit, route);
      expect(exhibit.requests(/\.glb$/)).toEqual([]);
      const { arModel } = JSON.parse(await page.locator('#page-data').textContent());
      if (!route.startsWith('pc/')) await expectCachedForGood(exhibit, arModel);
    });
  }
});

test('/gearbox draws a compressed GLB, which is cached for good', async ({ exhibit }) => {
  await expectCleanPicture(exhibit, 'gearbox');
  await expectCachedForGood(exhibit, exhibit.requests(/\.glb$/)[0]);
});
