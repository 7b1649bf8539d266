// What differs from one device to the next. Apple's are acted out.
import { readdirSync, readFileSync } from 'node:fs';

import { devices } from '@playwright/test';

import { realSite } from '../support/files.ts';
import { expect, phone } from '../support/test.ts';
import { test } from '../support/yard.ts';

test('fullscreen is offered, and left again, only where a page may have it', async ({ yard: { page, park, rc } }) => {
  await park.startLevel('first');
  await park.press('Settings', 'Fullscreen', 'Exit fullscreen');
  await expect(park.control('Fullscreen')).toBeVisible();
  await expect(page.getByText('Silent mode')).toHaveCount(0);

  // The policy that a frame is under, unless the page round it allows more.
  await page.route(/\?quality/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), 'permissions-policy': 'fullscreen=()' } });
  });
  for (const pause of [
    () => park.startLevel('first').then(() => park.press('Settings')),
    () => rc.start('Free Driving').then(() => rc.press('Menu')),
  ]) {
    await pause();
    await expect(park.control('Resume')).toBeVisible();
    await expect(park.control('Fullscreen')).toHaveCount(0);
  }
});

declare global {
  interface Window {
    conventionsDrawn: Set<string>;
  }
}

/** Runs in the page. Offers the extension, whose setting goes with a lost context, and notes it at each draw. */
function actOutProvokingVertex() {
  const { prototype } = WebGL2RenderingContext;
  const { getExtension, drawElementsInstanced } = prototype;
  const extension = {
    FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d,
    provokingVertexWEBGL: (mode: number) => (convention = mode === 0x8e4d ? 'first' : 'last'),
  };
  let convention = 'last';
  addEventListener('webglcontextlost', () => (convention = 'last'), { capture: true });
  prototype.getExtension = function (name) {
    return name === 'WEBGL_provoking_vertex' ? extension : getExtension.call(this, name);
  };
  window.conventionsDrawn = new Set();
  prototype.drawElementsInstanced = function (...args) {
    window.conventionsDrawn.add(convention);
    drawElementsInstanced.apply(this, args);
  };
}

test('flat outputs come from the first vertex where that is offered, also after a lost context', async ({
  page,
  park,
}) => {
  const conventions = () =>
    page.evaluate(() => {
      window.conventionsDrawn.clear();
      window.runFrames(1, 0, true);
      return [...window.conventionsDrawn];
    });
  await page.addInitScript(actOutProvokingVertex);
  await park.startLevel('first');
  expect(await conventions()).toEqual(['first']);
  const restore = await park.loseGraphics();
  await expect(park.dialog('Graphics interrupted')).toBeVisible();
  await restore();
  await expect(park.dialog('Paused')).toBeVisible();
  expect(await conventions()).toEqual(['first']);
});

test('styles have the prefixes that iOS needs', () => {
  const sheets = readdirSync(`${realSite}/assets`).filter((file) => file.endsWith('.css'));
  const styles = sheets.map((file) => readFileSync(`${realSite}/assets/${file}`, 'utf8')).join();
  const count = (property: string) => styles.split(new RegExp(`[{;]${property}:`)).length - 1;
  expect(count('text-size-adjust')).toBeGreaterThan(0);
  for (const property of ['text-size-adjust', 'user-select', 'backdrop-filter']) {
    expect(count(`-webkit-${property}`), property).toBe(count(property));
  }
});

test.describe('on an iPhone', () => {
  test.use({ ...phone(390, 844), userAgent: devices['iPhone 15'].userAgent });

  test('Silent mode is mentioned once in play, and always by the sound setting', async ({ page, park }) => {
    const hint = page.getByRole('status').filter({ hasText: 'Silent mode' });
    await park.startLevel('first');
    await expect.poll(() => park.frames(2).then(() => hint.count())).toBe(1);
    await park.frames(400);
    await expect(hint).toHaveCount(0);

    await park.startLevel('first');
    await park.drive('30 W');
    await expect(hint).toHaveCount(0);
    await park.press('Pause');
    await expect(park.dialog('Paused')).toContainText('Silent mode');
    await page.goto('settings');
    await expect(page.getByText('Silent mode')).toBeVisible();
  });
});
