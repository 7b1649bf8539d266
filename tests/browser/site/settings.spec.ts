import type { Page } from '@playwright/test';

import { expectToPassAxe } from '../support/axe.ts';
import { fixtureSite } from '../support/files.ts';
import { layoutFaults } from '../support/layout.ts';
import { expect } from '../support/test.ts';
import { test } from '../support/yard.ts';

const backgrounds = { light: 'rgb(245, 239, 226)', dark: 'rgb(20, 26, 36)' };

const option = (page: Page, setting: string, name: string) =>
  page.getByRole('group', { name: setting, exact: true }).getByRole('button', { name });

test('the settings are the games’ own, and the address outranks the quality', async ({ page, yard }) => {
  const { park, exhibit } = yard;
  await page.goto('./');
  await park.press('Settings', 'Medium', 'Buttons');
  await option(page, 'Sound', 'Off').click();
  await option(page, 'Exhibit sound', 'On').click();

  await page.goto('park/play/first');
  await park.press('Start');
  expect((await park.state()).quality).toBe(1);
  await park.press('Pause');
  for (const name of ['Buttons', 'Off']) await expect(park.control(name)).toHaveAttribute('aria-pressed', 'true');
  await park.press('Precise');
  await park.startLevel('first');
  expect((await park.state()).quality).toBe(0);

  await exhibit.open('pc');
  await expect(exhibit.button('Sound')).toHaveAttribute('aria-pressed', 'true');
  await page.goto('settings');
  await expect(park.control('Precise')).toHaveAttribute('aria-pressed', 'true');
});

for (const [system, chosen] of [
  ['light', 'dark'],
  ['dark', 'light'],
] as const) {
  test(`a ${chosen} theme outranks the system’s on every page, before any module runs`, async ({ page, park }) => {
    const root = page.locator('html');
    await page.emulateMedia({ colorScheme: system });
    await page.goto('settings');
    await option(page, 'Theme', chosen).click();
    await expect(root).toHaveCSS('background-color', backgrounds[chosen]);

    await page.route(/\/assets\/(?!theme-).*\.js$/, (route) =>
      route.fulfill({ contentType: 'text/javascript', body: '' }),
    );
    // As a static host would show it, in place of a download.
    await page.route('**/downloads/*', (route) =>
      route.fulfill({ path: `${fixtureSite}/downloads/tinkeryard-rod.html` }),
    );
    for (const path of ['./', 'login', 'park', 'downloads/tinkeryard-rod.html', 'pc']) {
      await page.goto(path);
      await expect(root, path).toHaveCSS('background-color', backgrounds[chosen]);
    }
    await expect(page.locator('.stage img:visible')).toHaveAttribute('src', chosen === 'dark' ? /pc\.dark-/ : /pc-/);

    await page.unrouteAll();
    await page.goto('settings');
    await park.press('System');
    await expect(root).toHaveCSS('background-color', backgrounds[system]);
  });
}

test('an exhibit’s 3D backdrop follows the chosen theme', async ({ page, yard: { park, exhibit } }) => {
  await page.goto('settings');
  await park.press('Dark');
  await exhibit.open('rod/exploded?quality=low');
  await exhibit.load3d();
  // It draws only what has changed.
  await exhibit.press(/^(Explode|Assemble)$/);
  const corner = await page.evaluate(() => {
    window.runFrames(1, 16, true);
    const copy = new OffscreenCanvas(1, 1).getContext('2d');
    copy.drawImage(document.querySelector('canvas'), -4, -4);
    return [...copy.getImageData(0, 0, 1, 1).data];
  });
  expect(corner[3]).toBe(255);
  expect(corner[0]).toBeLessThan(100);
});

test('the hub and the settings fit every screen, and the settings pass axe', async ({ page }) => {
  for (const path of ['./', 'settings']) {
    await page.goto(path);
    for (const [width, height] of [
      [1440, 900],
      [1100, 700],
      [844, 390],
      [390, 844],
    ]) {
      await page.setViewportSize({ width, height });
      expect(await page.evaluate(layoutFaults), `${path} at ${width}`).toEqual([]);
    }
  }
  await expectToPassAxe(page, 'Settings');
});
