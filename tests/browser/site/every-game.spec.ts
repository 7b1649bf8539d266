import type { Page } from '@playwright/test';

import { runFrames, startServer } from '../../../tools/automation.ts';
import { realPicture } from '../support/exhibit.ts';
import { fixtureSite } from '../support/files.ts';
import { type Game, games } from '../support/games.ts';
import { breakStorage } from '../support/mishaps.ts';
import { expect } from '../support/test.ts';
import { test } from '../support/yard.ts';

async function expectToPlay(game: Game) {
  const before = await game.progress();
  await game.move();
  expect(await game.progress()).toBeGreaterThan(before + 0.1);
}

declare global {
  interface Window {
    speaker: { context?: AudioContext; waves: string[] };
  }
}

/** Runs in the page. Notes the newest audio context, and the waves that start while theirs is running. */
function spyOnSpeaker() {
  const speaker: Window['speaker'] = (window.speaker = { waves: [] });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      speaker.context = this;
    }
  };
  for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
    const { start } = prototype;
    prototype.start = function (...args) {
      if (this.context.state === 'running') speaker.waves.push(this.type ?? 'noise');
      start.apply(this, args);
    };
  }
}

async function tapForSound(page: Page) {
  await page.mouse.click(1, 1);
  await page.waitForFunction(() => window.speaker.context?.state === 'running');
}

for (const [name, gameOn] of Object.entries(games)) {
  test.describe(name, () => {
    for (const fault of ['forbidden', 'full'] as const) {
      test(`it starts and plays with storage ${fault}`, async ({ yard: { page } }) => {
        const game = gameOn(page);
        await breakStorage(page, fault);
        await game.start();
        await expectToPlay(game);
      });
    }

    test('sound is back by the next tap, each time the system takes it away', async ({ yard: { page } }) => {
      const game = gameOn(page);
      await page.addInitScript(spyOnSpeaker);
      await game.start();
      await tapForSound(page);
      for (const interruption of ['suspend', 'suspend', 'close']) {
        await page.evaluate((method) => window.speaker.context[method](), interruption);
        await runFrames(page, 1);
        await page.evaluate(() => (window.speaker.waves = []));
        await tapForSound(page);
        await game.move();
        expect(await page.evaluate(() => window.speaker.waves), interruption).toContain(game.wave);
      }
    });

    test('the canvas follows the pixel ratio from one monitor to the next', async ({ yard: { page, build } }) => {
      await gameOn(page).start();
      if (name === 'PC') await build.load3d();
      const session = await page.context().newCDPSession(page);
      const drawnRatio = () =>
        page.locator(name === 'The builder' ? '#plan' : 'canvas').evaluate((canvas: HTMLCanvasElement) => {
          window.runFrames(1, 0, true);
          return canvas.width / canvas.clientWidth;
        });
      // Low quality draws at no more than 1.
      for (const deviceScaleFactor of [0.5, 0.25]) {
        const monitor = { ...page.viewportSize(), deviceScaleFactor, mobile: false };
        await session.send('Emulation.setDeviceMetricsOverride', monitor);
        await expect.poll(drawnRatio).toBeCloseTo(deviceScaleFactor);
      }
    });

    // Cursors paints on a 2D canvas, which holds nothing from one frame to the next.
    if (name === 'Cursors') return;

    test('graphics that stay away are explained, and nothing is lost if they return', async ({ yard }) => {
      const { page, park, build } = yard;
      const game = gameOn(page);
      await game.start();
      if (name === 'PC') await build.load3d();
      await game.move();
      const progress = await game.progress();
      await page.clock.install();
      const restore = await park.loseGraphics(name === 'The builder' ? '#plan' : 'canvas');
      await expect(page.getByText('Nothing is lost')).toBeVisible();
      await runFrames(page, 30, { draws: true });
      await page.clock.fastForward(8000);
      const advice = page.getByText(/reload (this|the) page/i);
      await expect(advice).toBeVisible();

      await restore();
      // The other games' pictures are looked at in their own tests.
      if (name === 'PC') await expect.poll(() => build.coloursDrawn()).toBeGreaterThan(realPicture);
      await expect(advice).toBeHidden();
      expect(await game.progress()).toBe(progress);
      await game.resume?.();
      await expectToPlay(game);
    });
  });
}

test.describe('under a sub-path', () => {
  test.use({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern.
    baseURL: async ({}, use) => {
      const server = await startServer('--site', fixtureSite, '--public-url', 'http://localhost/some/games');
      await use(`${server.url}some/games/`);
      server.stop();
    },
  });

  test('each game and the library open by their own addresses, and ask for nothing outside it', async ({
    yard: { page },
    baseURL,
  }) => {
    const asked: string[] = [];
    page.on('request', (request) => asked.push(request.url()));
    for (const gameOn of Object.values(games)) {
      const game = gameOn(page);
      await game.start();
      await expectToPlay(game);
    }
    await page.goto('park/library');
    await expect(page.getByText('Nobody has published')).toBeVisible();
    expect(asked.filter((url) => !url.startsWith(baseURL))).toEqual([]);
  });
});
