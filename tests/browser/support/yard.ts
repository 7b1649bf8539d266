// All five games on one page, for journeys that cross between them.
import { readFileSync } from 'node:fs';

import type { Page } from '@playwright/test';

import { Builder } from './builder.ts';
import { beside, Solo } from './cursors.ts';
import { Exhibit } from './exhibit.ts';
import type { Park } from './park.ts';
import { Build } from './pc.ts';
import { Rc } from './rc.ts';
import { Rod } from './rod.ts';
import { expect, test as base } from './test.ts';

export class Yard {
  readonly page: Page;
  readonly park: Park;
  readonly builder: Builder;
  readonly rod: Rod;
  readonly rc: Rc;
  readonly build: Build;
  readonly exhibit: Exhibit;
  readonly solo: Solo;

  constructor(park: Park) {
    const { page } = park;
    this.page = page;
    this.park = park;
    this.builder = new Builder(page);
    this.rod = new Rod(page);
    this.rc = new Rc(park);
    this.build = new Build(page);
    this.exhibit = new Exhibit(page);
    this.solo = new Solo(page, 'solo');
  }

  summaryOf(game: string) {
    return this.page.locator(`[data-game=${game}] [data-summary]`);
  }

  async download(control: string) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.park.press(control)]);
    return readFileSync(await file.path());
  }

  /** From RC's menu. */
  async driveRc() {
    await this.page.locator('[data-mode=free]').click();
    await this.park.press('Start');
    await this.park.drive('120', '60 W');
    expect((await this.rc.state()).cars[0].speed).toBeGreaterThan(1);
  }

  /** Completes the last level of Cursors, in practice. */
  async lightTheBulb() {
    const { solo } = this;
    await expect(solo.control('Menu')).toBeVisible();
    await solo.frames(3);
    const { frame, scenery } = await solo.state();
    for (const [end, terminal] of [0, 2, 3, 4, 5, 1].entries()) {
      await solo.drag(frame.wireEnds[end].position, beside(scenery.terminals[terminal], 30, 0));
      await solo.frames(4);
      await this.page.mouse.up();
      await solo.frames(10);
    }
    await solo.frames(70);
    await expect(solo.card('Level complete')).toBeVisible();
  }
}

export const test = base.extend<{ yard: Yard }>({
  // The narrowest at which every page has its desktop layout.
  viewport: { width: 1040, height: 600 },
  yard: ({ park }, use) => use(new Yard(park)),
});
