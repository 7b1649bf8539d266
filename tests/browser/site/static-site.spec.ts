import { join } from 'node:path';

import { StaticHost } from '../support/static-host.ts';
import { expect } from '../support/test.ts';
import { test as base } from '../support/yard.ts';

const test = base.extend<{ host: StaticHost }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  host: async ({}, use, info) => {
    const host = await StaticHost.start(info.outputPath('www'));
    await use(host);
    await host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

test('the exported site plays from a plain file server, and offers nothing that needs ours', async ({ page, yard }) => {
  const { park, rod, build, solo } = yard;
  await page.goto('./');
  await expect(park.control(/Map library|With friends/)).toHaveCount(0);
  await park.press('Settings', 'Low', 'Buttons', 'All games', 'Play Park', 'Start');
  await expect(page).toHaveURL(/where\/park\/play\/first\/$/);
  await park.parkFor(3);
  await park.press('Level select');
  await page.reload();
  await expect(park.tile('First gear')).toBeVisible();

  await rod.open('rod#1-62999904-3f7f86-055');
  expect((await rod.state()).code).toBe('1-62999904-3f7f86-055');

  await build.open('pc/build?b=c1u2g3r0');
  await expect(build.row('Graphics card')).toContainText('Won’t fit');
  await build.open('pc/career');
  await build.press('Take the job');
  await expect(build.instruction).toHaveText('Moving day');

  await page.goto('rc/index.html');
  await yard.driveRc();
  await page.goto('rc/shop');
  await park.press('Kitchen', 'Race the cup');
  await page.reload();
  await expect(park.dialog('Kitchen Cup, race 1 of 4')).toBeVisible();

  await park.open('./');
  await park.press('Cursors');
  await solo.press('Menu');
  await expect(solo.control('All games')).toBeVisible();
  await expect(solo.control('Lobby')).toBeHidden();
});

test('a host may add no slash, and may not know WebAssembly’s type', async ({ page, host, park, expectedErrors }) => {
  // The browser looks ahead for files before the page has mended its address.
  expectedErrors.push(/status of 404/);
  await page.route('**/*.wasm', async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: 'application/octet-stream' }),
  );
  await page.route('**/play/second?*', (route) =>
    route.fulfill({ path: join(host.folder, 'park/play/second/index.html') }),
  );
  await park.open('park/play/second');
  await expect(park.dialog('Briefing')).toContainText('Second thoughts');
});

test('the 404 page finds the hub from any depth', async ({ page, host, park, expectedErrors }) => {
  expectedErrors.push(/status of 404/);
  await page.route('**/no/such/page', (route) => route.fulfill({ status: 404, path: join(host.folder, '404.html') }));
  await page.goto('park/no/such/page');
  await expect(park.control('All games')).toHaveAttribute('href', host.url);
  await expect(park.control('All games')).toHaveCSS('background-color', 'rgb(18, 130, 74)');

  await page.route('**/second).', (route) => route.fulfill({ status: 404, path: join(host.folder, '404.html') }));
  await page.goto('park/play/second).');
  await expect(park.dialog('Briefing')).toContainText('Second thoughts');
});
