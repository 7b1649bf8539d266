// A server with a party and friends who each have a browser with the injected clock.
import type { BrowserContext, BrowserContextOptions } from '@playwright/test';

import { installClock } from '../../../tools/automation.ts';
import { beside, Host, patiently, Solo } from './cursors.ts';
import { fixtureSite, realSite } from './files.ts';
import { Park } from './park.ts';
import { scanQrCode } from './qr-code.ts';
import { test as base, expect, expectNoOtherErrors, watchForErrors } from './test.ts';
import { Yard } from './yard.ts';

export class Friend extends Yard {
  readonly name: string;
  readonly account: Solo;
  readonly members = this.page.getByRole('list', { name: 'Members' }).getByRole('listitem');
  readonly standings = this.page.getByRole('list', { name: 'Standings' }).getByRole('listitem');
  readonly status = this.page.locator('.round-status [role=status]');
  readonly nameTags = this.page.locator('.name-tags > :not([hidden])');

  constructor(park: Park, name: string) {
    super(park);
    this.name = name;
    this.account = new Solo(park.page, name);
  }

  press(...names: (string | RegExp)[]) {
    return this.park.press(...names);
  }

  /** At the door, whose code is already filled in. */
  async giveNickname(nickname = this.name) {
    await this.page.getByLabel('Your nickname').fill(nickname);
    await this.page.keyboard.press('Enter');
  }

  async follow(link: string) {
    await this.page.goto(link);
    await this.giveNickname();
    await this.expectLobby();
  }

  expectLobby() {
    return expect(this.members.first()).toBeVisible(patiently);
  }

  expectPlaying() {
    return expect(this.page.locator('.round-card')).toHaveAttribute('data-phase', 'playing', patiently);
  }

  async startRound(game: string, level?: string) {
    await this.press(new RegExp(`^${game}`));
    if (level) await this.page.getByLabel('Level').selectOption({ label: level });
    await this.press('Start the round');
  }

  /** As the lobby lists them, with the most first. */
  async expectTotals(totals: [string, number][]) {
    await expect(this.members.locator('strong')).toHaveText(
      totals.map(([, points]) => `${points} points`),
      patiently,
    );
    await expect(this.members.locator('.member-name')).toHaveText(totals.map(([name]) => name));
  }

  scanInvitation() {
    return scanQrCode(this.page);
  }

  /** In the first level of Cursors. */
  async pullTowardsThePad() {
    await whileFramesRun([this], async () => (await this.solo.state()).frame?.bodies.length).toBe(1);
    const block = await this.solo.block();
    await this.solo.drag(block, beside(block, 1200, 0));
  }
}

/** For what takes both the server's time and the pages' frames. */
export const whileFramesRun = <Value>(friends: Friend[], read: () => Promise<Value>) =>
  expect.poll(
    async () => {
      for (const { park } of friends) await park.frames(4);
      return read();
    },
    { ...patiently, intervals: [50] },
  );

interface Fixtures {
  serveOptions: string[];
  host: Host;
  friend: (name: string, device?: BrowserContextOptions) => Promise<Friend>;
}

export const test = base.extend<Fixtures>({
  viewport: { width: 1040, height: 600 },
  serveOptions: [['--party'], { option: true }],
  host: async ({ site, serveOptions }, use) => {
    const host = await Host.start('', '--site', site === 'real' ? realSite : fixtureSite, ...serveOptions);
    await use(host);
    host.stop();
  },
  friend: async ({ browser, host, viewport, expectedErrors }, use) => {
    const opened: [BrowserContext, string[]][] = [];
    await use(async (name, device) => {
      const usual = { baseURL: host.url, viewport, serviceWorkers: 'block', reducedMotion: 'reduce' } as const;
      const context = await browser.newContext({ ...usual, ...device });
      opened.push([context, await watchForErrors(context)]);
      await installClock(context);
      return new Friend(new Park(await context.newPage()), name);
    });
    for (const [context, errors] of opened) {
      await context.close();
      expectNoOtherErrors(errors, expectedErrors);
    }
  },
});
