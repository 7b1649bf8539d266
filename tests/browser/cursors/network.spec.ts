import { DatabaseSync } from 'node:sqlite';

import type { Frame } from '#wasm/cursors.js';

import { beside, distance, meet, outageErrors, Player, test } from '../support/cursors.ts';
import { startSlowLink } from '../support/slow-link.ts';
import { expect } from '../support/test.ts';

declare global {
  interface Window {
    samples: number[];
    showTab(): void;
  }
}

/** Runs in the page. Notes by how many pixels the player's cursor trails the pointer, one frame after each move. */
function sampleOwnLag() {
  window.samples = [];
  addEventListener('pointermove', ({ clientX }) =>
    requestAnimationFrame(() => {
      const { cursors, centre, zoom } = (window.tinkeryardState() as { frame: Frame }).frame;
      const { x } = cursors.find(({ isOwn }) => isOwn).position;
      window.samples.push(Math.abs(innerWidth / 2 + (x - centre.x) * zoom - clientX));
    }),
  );
}

/** Runs in the page. Notes the other player's x in every frame. */
function sampleOtherCursor() {
  window.samples = [];
  const sample = () => {
    const { cursors } = (window.tinkeryardState() as { frame: Frame }).frame;
    window.samples.push(cursors.find(({ isOwn }) => !isOwn).position.x);
    requestAnimationFrame(sample);
  };
  sample();
}

/** Runs in the page. A headless tab is never hidden, so this does what a browser would: it stops the frames. */
function hideTab() {
  const { requestAnimationFrame } = window;
  const waiting: FrameRequestCallback[] = [];
  const setHidden = (value: boolean) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  window.requestAnimationFrame = (run) => waiting.push(run);
  setHidden(true);
  window.showTab = () => {
    window.requestAnimationFrame = requestAnimationFrame;
    setHidden(false);
    for (const run of waiting) requestAnimationFrame(run);
  };
}

test("on a slow link one's own cursor is immediate, and a friend's glides", async ({ host, ada, bob }) => {
  const link = await startSlowLink(host.port, { delayMs: 150, jitterMs: 40 });
  try {
    await Promise.all([ada, bob].map((player) => player.signInUnseen(host).then(() => player.enter(link))));
    const stops = Array.from({ length: 60 }, (_, index) => 4200 + 25 * index);
    const reach = (x: number) =>
      bob.sees(({ frame }) => frame.cursors.find(({ isOwn }) => !isOwn)?.position.x).toBeCloseTo(x, -0.5);
    await ada.pointAt({ x: stops[0], y: 5000 });
    await reach(stops[0]);
    await Promise.all([ada.page.evaluate(sampleOwnLag), bob.page.evaluate(sampleOtherCursor)]);
    for (const x of stops.slice(1)) await ada.pointAt({ x, y: 5000 });
    await reach(stops.at(-1));

    const lags = await ada.page.evaluate(() => window.samples);
    expect(lags).toHaveLength(stops.length - 1);
    expect(Math.max(...lags)).toBeLessThan(1);
    const seen = await bob.page.evaluate(() => window.samples);
    expect(seen.filter((x, index) => x < seen[index - 1] - 1)).toEqual([]);
    const inBetween = new Set(seen.filter((x) => stops.every((stop) => Math.abs(x - stop) > 2)));
    expect(inBetween.size).toBeGreaterThan(15);
  } finally {
    await Promise.all([ada.page.close(), bob.page.close()]);
    link.stop();
  }
});

test('after a crash both players are back without a reload, and the block is where it was', async ({
  host,
  ada,
  bob,
  expectedErrors,
}) => {
  expectedErrors.push(outageErrors);
  await meet(host, ada, bob);
  let loads = 0;
  for (const { page } of [ada, bob]) page.on('load', () => ++loads);
  const start = await ada.block();
  await ada.drag(beside(start, 85, 0), beside(start, 700, 0));
  await bob.sees(({ frame }) => frame.bodies[0].position.x).toBeGreaterThan(start.x + 250);
  await ada.page.mouse.up();
  await bob.sees(({ frame }) => frame.bodies[0].isMoving).toBe(false);
  const left = await bob.block();
  // A crash may lose five seconds, which a vote counts off on the room's own clock.
  await ada.press('Menu', 'Restart level');
  await bob.sees(({ vote }) => vote?.secondsLeft ?? Infinity).toBeLessThanOrEqual(10);
  await ada.pointAt(start);
  const accounts = host.user(['list']);

  await host.crash();
  for (const player of [ada, bob]) await player.expectLink('Reconnecting…');
  await host.restart();
  for (const player of [ada, bob]) {
    await player.expectLive();
    await expect(player.card('Vote')).toBeHidden();
    await player.seesCursorsOf('ada', 'bob');
    expect(distance(await player.block(), left)).toBeLessThan(5);
  }
  await bob.drag(beside(left, 85, 0), beside(left, 700, 0));
  await ada.sees(({ frame }) => frame.bodies[0].position.x).toBeGreaterThan(left.x + 50);
  expect(host.user(['list'])).toBe(accounts);
  expect(loads).toBe(0);
});

test('a long outage ends in Offline, and Retry gets back in', async ({ host, ada, page, expectedErrors }) => {
  expectedErrors.push(outageErrors);
  await page.clock.install();
  await ada.join(host);
  await host.crash();
  await ada.expectLink('Reconnecting…');
  await page.clock.fastForward('02:01');
  await ada.expectLink('Offline');
  await host.restart();
  await ada.press('Retry');
  await ada.expectLive();
});

test("while the database is away, the page gives the server's words", async ({ host, ada, page, expectedErrors }) => {
  expectedErrors.push(outageErrors, /status of 503/);
  await ada.join(host);
  await page.route('**/api/me', (route) =>
    route.fulfill({ status: 503, json: { error: 'Online play is unavailable.' } }),
  );
  await host.crash();
  await expect(ada.card('Unavailable')).toContainText('Online play is unavailable.');
  await host.restart();
  await ada.expectLive();
  await expect(ada.card('Unavailable')).toBeHidden();
});

test('a second tab takes the cursor over, and the first waits to be asked', async ({ host, ada, page, context }) => {
  let sockets = 0;
  page.on('websocket', () => ++sockets);
  await page.clock.install();
  await ada.join(host);
  const secondTab = new Player(await context.newPage(), 'ada');
  await secondTab.enter(host);
  await expect(ada.dialog('Playing elsewhere')).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  // Longer than the pause before a first retry, and shorter than the other tab's patience with a silent room.
  await page.clock.fastForward(2000);
  await secondTab.seesCursorsOf('ada');
  expect(sockets).toBe(1);

  await ada.press('Play here');
  await expect(secondTab.dialog('Playing elsewhere')).toBeVisible();
  await secondTab.page.close();
  await ada.expectLive();
});

test('a player has one cursor after a reload, and after a spell in the background', async ({ host, ada, bob }) => {
  await meet(host, ada, bob);
  await ada.page.reload();
  await ada.expectLive();
  await ada.seesCursorsOf('ada', 'bob');
  await bob.seesCursorsOf('ada', 'bob');

  await ada.page.evaluate(hideTab);
  await bob.seesCursorsOf('bob');
  await ada.page.evaluate(() => window.showTab());
  await bob.seesCursorsOf('ada', 'bob');
  await ada.expectLive();
});

test('after minutes in the background with its timers stopped, a tab is in the present at once', async ({
  host,
  ada,
  bob,
}) => {
  const { page } = ada;
  await page.clock.install();
  await meet(host, ada, bob);
  const start = await ada.block();
  await page.evaluate(hideTab);
  await page.clock.pauseAt(Date.now() + 5 * 60_000);
  await bob.drag(beside(start, 85, 0), beside(start, 700, 0));
  await bob.sees(({ frame }) => frame.bodies[0].position.x).toBeGreaterThan(start.x + 150);
  await bob.page.mouse.up();
  await bob.sees(({ frame }) => frame.bodies[0].isMoving).toBe(false);

  await page.evaluate(() => window.showTab());
  await page.clock.runFor(50);
  await ada.expectLive();
  // Two frames, which are too few to play anything out.
  await page.clock.runFor(34);
  expect(distance(await ada.block(), await bob.block())).toBeLessThan(5);
  await page.clock.resume();
  await bob.seesCursorsOf('ada', 'bob');
});

test('a page from another version is told to reload', async ({ host, ada, page }) => {
  await page.addInitScript(() => {
    if ((performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming).type === 'reload') return;
    window.WebSocket = class extends WebSocket {
      constructor(url: URL) {
        super(String(url).replace(/version=\d+/, 'version=0'));
      }
    };
  });
  await ada.signInUnseen(host);
  await page.goto(`${host.url}cursors/main`);
  await expect(ada.dialog('A new version is out')).toBeVisible();
  await ada.press('Reload');
  await ada.expectLive();
});

test('a room says while it is not being saved, and when a newer server has saved it', async ({ host, ada }) => {
  await ada.join(host);
  host.setDiskFull(true);
  await ada.switchToLevel(2);
  await expect(ada.card('Not being saved')).toContainText('This room is not being saved');
  host.setDiskFull(false);
  await expect(ada.card('Not being saved')).toBeHidden();

  await ada.page.goto('about:blank');
  await host.crash();
  const database = new DatabaseSync(`${host.data}/tinkeryard.db`);
  database.exec('UPDATE rooms SET level = 30');
  database.close();
  await host.restart();
  await ada.page.goto(`${host.url}cursors`);
  await ada.press(/Level 30 · Needs a newer server/);
  await expect(ada.dialog('This room needs a newer server')).toBeVisible();
});
