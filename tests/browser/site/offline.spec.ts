import type { Page } from '@playwright/test';

import { type Server, startServer } from '../../../tools/automation.ts';
import { expectToPassAxe } from '../support/axe.ts';
import { Host, outageErrors, Player } from '../support/cursors.ts';
import { fixtureSite } from '../support/files.ts';
import { StaticHost } from '../support/static-host.ts';
import { expect } from '../support/test.ts';
import { test as base } from '../support/yard.ts';

base.use({ serviceWorkers: 'allow' });

const untilKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });
const releaseOf = (page: Page) => page.locator('meta[name=release]').getAttribute('content');
const cacheNames = (page: Page) => page.evaluate(() => caches.keys());

/** A server of the test's own, which it can stop: a worker's requests may pass the browser's offline switch. */
const test = base.extend<{ server: Server }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  server: async ({}, use) => {
    const server = await startServer('--site', fixtureSite, '--public-url', 'http://localhost/games');
    await use(server);
    server.stop();
  },
  baseURL: ({ server }, use) => use(`${server.url}games/`),
});

test('after one visit, every game plays with no server', async ({ page, context, server, yard, expectedErrors }) => {
  const { park, builder, rod, build, exhibit } = yard;
  expectedErrors.push(outageErrors, /fetching the script/);
  await page.goto('login');
  await untilKept(page);
  const devTools = await context.newCDPSession(page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await devTools.send('Network.clearBrowserCache');
  await server.kill();

  await park.open('park/play/first/');
  await park.press('Start');
  await park.parkFor(3);

  await builder.openEmptyLot();
  await builder.press('Can it be parked?');
  await expect(page.getByText('It can be parked.')).toBeVisible({ timeout: 60_000 });

  await rod.open('rod?quality=low#1-62999904-3f7f86-055');
  expect((await rod.hold('KeyW', 60)).x).toBeGreaterThan(1);
  await rod.press('Menu');
  expect((await yard.download('Play offline')).toString()).toContain('<title>Rod');

  await build.open('pc/build?b=c1u2g3r0');
  await expect(build.row('Graphics card')).toContainText('Won’t fit');
  await build.open('pc/career');
  await build.press('Take the job');
  await expect(build.instruction).toHaveText('Moving day');

  await exhibit.open('rod/exploded?quality=low');
  await expect(exhibit.stage.locator('img:visible')).toHaveJSProperty('naturalWidth', 1200);
  await exhibit.load3d();
  expect((await yard.download('GLB')).toString('latin1', 0, 4)).toBe('glTF');

  await park.open('rc');
  await yard.driveRc();
  await park.open('rc/garden');
  await park.press('Race the cup', 'Start');

  await page.goto('cursors/practice?level=14');
  await yard.lightTheBulb();
  await page.goto('./');
  await expect(yard.summaryOf('park')).toContainText('1/5 cleared');
  await expect(yard.summaryOf('cursors')).toHaveText('1 of 14 completed: level 14');
});

test('caching waits until the page has its game', async ({ page, park }) => {
  const isRegistered = () => page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()));
  const { promise: mayArrive, resolve: letArrive } = Promise.withResolvers<undefined>();
  await page.route('**/level-*.json', (route) => mayArrive.then(() => route.continue()));
  await park.freezeTimers();
  await page.addInitScript(() => {
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = function (...args) {
      document.documentElement.dataset.registered = '';
      return register.apply(this, args);
    };
  });
  await page.goto('park/play/first?quality=low');
  await page.clock.runFor(10_000);
  await expect(page.locator('html')).not.toHaveAttribute('data-registered');
  letArrive(undefined);
  await expect(park.dialog('Briefing')).toBeVisible();
  await page.clock.runFor(10_000);
  await expect.poll(isRegistered).toBe(true);
});

base('what needs a sign-in is never kept, and offline a page says so', async ({ page, expectedErrors }) => {
  expectedErrors.push(outageErrors, /status of 503|fetching the script/);
  const host = await Host.start();
  try {
    const ada = new Player(page, 'ada');
    host.addAccount('ada');
    await page.goto(`${host.url}cursors`);
    await untilKept(page);
    await ada.signIn();
    await page.getByRole('link', { name: /^main/ }).click();
    await ada.expectLink('Live');
    await page.goto(`${host.url}pc/build?b=c1u2g3r0`);
    await expect(page).toHaveTitle(/A shared PC build/);

    const kept = await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url.slice(location.origin.length));
    });
    expect(kept).toContain('/cursors/practice');
    expect(kept.filter((path) => /^\/(api|login|invite|_|cursors(?!\/practice))|\?/.test(path))).toEqual([]);

    await host.crash();
    await page.goto(`${host.url}settings。`);
    await expect(page).toHaveTitle(/^Settings/);
    for (const path of ['login', 'invite?code=x', 'api/me', 'cursors/main', 'cursors']) {
      await page.goto(host.url + path);
      await expect(page.getByRole('heading')).toHaveText('No connection');
    }
    await expectToPassAxe(page, 'No connection');
    await host.restart();
    await ada.press('Try again');
    await expect(page.getByRole('link', { name: /^main/ })).toBeVisible();
    await page.close();
  } finally {
    host.stop();
  }
});

base(
  'an update is whole or not at all, and leaves open tabs their own release',
  async ({ page, context, yard, expectedErrors }) => {
    expectedErrors.push(outageErrors, /fetching the script|not of this release/);
    const host = await StaticHost.start(base.info().outputPath('www'));
    /** Gives the state in which the new worker ends. */
    const update = (tab: Page) =>
      tab.evaluate(async () => {
        const { installing, active } = await (await navigator.serviceWorker.ready).update();
        const worker = installing ?? active;
        while (worker.state !== 'activated' && worker.state !== 'redundant')
          await new Promise((done) => worker.addEventListener('statechange', done));
        return worker.state;
      });
    try {
      await page.goto(`${host.url}park/?quality=low`);
      await untilKept(page);
      const first = await releaseOf(page);
      const tab = await context.newPage();

      const finishUpload = host.uploadNextReleaseBut('rod/index.html');
      expect(await update(page)).toBe('redundant');
      await context.route('**/settings/', (route) => route.abort('connectionrefused'));
      await tab.goto(`${host.url}settings/`);
      expect(await releaseOf(tab)).toBe(first);
      await tab.getByRole('button', { name: 'Dark' }).click();
      await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

      finishUpload();
      await context.unrouteAll();
      await tab.reload();
      expect(await releaseOf(tab)).toBe('next');
      await expect.poll(() => update(tab)).toBe('activated');
      await tab.evaluate(async () => (await navigator.serviceWorker.ready).active.postMessage('mend'));

      // The host no longer has this tab's builder.
      await yard.park.press(/builder/i);
      await yard.builder.expectOpen();
      expect(await releaseOf(page)).toBe(first);

      await page.close();
      await host.stop();
      await tab.goto(`${host.url}rod`);
      expect(await releaseOf(tab)).toBe('next');
      await expect(tab.getByRole('button', { name: 'Menu' })).toBeVisible();
      await expect.poll(() => cacheNames(tab)).toEqual([`tinkeryard ${host.url} next`]);
    } finally {
      await host.stop();
    }
  },
);
