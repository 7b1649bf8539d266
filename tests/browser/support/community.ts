// A server of the test's own, and players on it who each have a browser with the injected clock.
import type { Page } from '@playwright/test';

import { installClock } from '../../../tools/automation.ts';
import { Builder } from './builder.ts';
import { Host, Player } from './cursors.ts';
import { Park } from './park.ts';
import { Rc } from './rc.ts';
import { test as base, expectNoOtherErrors, watchForErrors } from './test.ts';

export class Member extends Park {
  readonly account: Player;
  readonly builder: Builder;
  readonly rc: Rc;

  constructor(page: Page, name: string) {
    super(page);
    this.account = new Player(page, name);
    this.builder = new Builder(page);
    this.rc = new Rc(this);
  }

  /** Each as its rank, name and first figure. */
  async standings() {
    const rows = await this.dialog('Leaderboard').locator('tbody tr').all();
    return Promise.all(rows.map(async (row) => (await row.getByRole('cell').allTextContents()).slice(0, 3)));
  }
}

export const test = base.extend<{ host: Host; join: (name: string) => Promise<Member> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern.
  host: async ({}, use) => {
    const host = await Host.start();
    await use(host);
    host.stop();
  },
  join: async ({ browser, host, viewport, expectedErrors }, use) => {
    const members: { page: Page; errors: string[] }[] = [];
    await use(async (name) => {
      const context = await browser.newContext({
        baseURL: host.url,
        viewport,
        serviceWorkers: 'block',
        reducedMotion: 'reduce',
      });
      const errors = await watchForErrors(context);
      await installClock(context);
      const page = await context.newPage();
      members.push({ page, errors });
      return new Member(page, name);
    });
    for (const { page, errors } of members) {
      await page.context().close();
      expectNoOtherErrors(errors, expectedErrors);
    }
  },
});
