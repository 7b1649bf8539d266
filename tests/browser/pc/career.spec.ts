// The repair shop: its first chapter, its save, and its screens.
import { readFileSync } from 'node:fs';

import type { Marker } from '#wasm/bench_viewer.js';
import { expectToPassAxe } from '../support/axe.ts';
import { fixture } from '../support/files.ts';
import { fingerOn, Hand } from '../support/pc-hand.ts';
import { Build, test as base } from '../support/pc.ts';
import { expect, phone } from '../support/test.ts';

const key = 'tinkeryard.pc.career';
const slot = (data: unknown, version = 1) => JSON.stringify({ version, data });

class Shop extends Build {
  readonly advice = this.prompt.locator('.instruction');
  readonly money = this.prompt.locator('.till');
  readonly alert = this.prompt.getByRole('alert');
  readonly receipt = this.drawer('Receipt');

  stored(name = key) {
    return this.page.evaluate((each) => localStorage.getItem(each), name);
  }

  async store(text: string) {
    await this.page.evaluate(([name, value]) => localStorage.setItem(name, value), [key, text]);
    await this.reload();
  }

  /** All that there is to see of the game, but for passing messages. */
  async seen() {
    const state = { ...(await this.state()), selected: -1, refusals: 0 };
    return [state, await this.page.locator('.prompt, .choices, .tray, .receipt').allTextContents()];
  }

  async reloadLosingNothing() {
    const before = await this.seen();
    await this.reload();
    expect(await this.seen()).toEqual(before);
  }

  /** Presses P for each, which must be what it offers. */
  async goOn(...steps: string[]) {
    for (const step of steps) {
      await expect(this.choices.locator('[aria-keyshortcuts=P]')).toHaveText(new RegExp(`^${step}`));
      await this.page.keyboard.press('KeyP');
    }
  }

  async begin(title: string, symptom: string) {
    await this.key('Take the job');
    await expect(this.advice).toBeFocused();
    await this.key('Power on');
    await expect(this.instruction).toHaveText(title);
    await expect(this.prompt).toContainText(symptom);
    await this.key('Open the case');
  }

  async close() {
    await this.key('Power on', 'Close the case', 'Screw in the glass panel');
    await expect(this.advice).toHaveText('It is ready. Hand it back.');
  }

  async finish() {
    await this.close();
    await this.key('Hand back');
    await expect(this.receipt.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
    await this.reloadLosingNothing();
    await this.page.keyboard.press('Enter');
    await expect(this.drawer('Jobs')).toBeFocused();
  }
}

const test = base.extend<{ shop: Shop }>({ shop: ({ build }, use) => use(new Shop(build.page)) });

test.describe('with WebGL off', () => {
  test.beforeEach(async ({ shop }) => {
    await shop.takeWebGl2Away();
    await shop.open('pc/career');
  });

  test('the first chapter is played by keyboard alone, and a reload loses nothing', async ({ page, shop }) => {
    await shop.begin('Moving day', 'memory light is on');
    await shop.key(shop.part('Cables'));
    await expect(shop.message).toContainText(/^Cables:.*drive/);
    await shop.key('Press memory 2 home', 'Plug in the drive’s lead');
    await shop.finish();
    await expect(shop.money).toHaveText('$170');

    await shop.begin('Black screen, big match', 'graphics light is on');
    await shop.key('Plug in the card’s lead', 'Free the front fan');
    await shop.finish();

    await shop.begin('Self-raising', 'Stress test');
    await shop.key('Blow the dust out', 'Take out the cooler');
    await shop.reloadLosingNothing();
    await shop.goOn('Pick up: CPU cooler', 'Squeeze a pea');
    await shop.reloadLosingNothing();
    await shop.key('Place');
    await shop.reloadLosingNothing();
    await shop.key('Screw in the CPU cooler');
    await shop.finish();

    await shop.begin('The body in the study', 'Nothing');
    await shop.key('Take out the power supply', 'Change: Power supply', /^Borrow a spare/);
    await shop.reloadLosingNothing();
    await shop.goOn('Pick up: Power supply', 'Place', 'Screw in', 'Plug in', 'Plug in');
    await shop.reloadLosingNothing();
    await shop.key('Plug in the card’s lead', 'Plug in the drive’s lead', 'Power on', /^Buy the spare/);
    await shop.finish();

    await shop.begin('Eleven thousand snails', 'Stress test');
    await shop.within('Store', /^SATA drive Deep/, /^Deepstow 2/);
    await shop.key('Take out the SATA drive', 'Use the Deepstow 2');
    await shop.goOn('Pick up: SATA drive', 'Place', 'Screw in', 'Plug in');
    await shop.finish();

    await shop.begin('A few improvements', 'drive');
    await shop.key('Plug in the drive’s lead', 'Turn the front fan round');
    await shop.finish();

    await expect(shop.drawer('Jobs')).toContainText(/Chapter 2.*6 of 31 jobs done/);
    await expect(shop.button('Take the job')).toHaveCount(3);
    await page.goto('./');
    await expect(page.locator('[data-game=pc] [data-summary]')).toContainText('6');
    await expect(page.getByRole('link', { name: 'Play PC' })).toHaveAttribute('href', 'pc/career');
  });

  test('a damaged save is reported and kept, and a new career keeps a copy', async ({ shop }) => {
    const sound = readFileSync(fixture('pc-career-version-1.bin'));
    for (const [index, damaged] of ['{"vers', slot(sound.subarray(0, -9).toString('base64url'))].entries()) {
      await shop.store(damaged);
      await expect(shop.alert).toContainText(/could not be opened\. It is damaged.*has been kept/);
      await shop.press('Take the job');
      await shop.button('New career', shop.prompt).click();
      await shop.press('Go back');
      await expect(shop.instruction).toHaveText('Moving day');
      expect(await shop.stored()).toBe(damaged);

      await shop.button('New career', shop.prompt).click();
      await shop.press('Start anew', 'Take the job');
      await expect(shop.alert).toBeHidden();
      await shop.reloadLosingNothing();
      expect(await shop.stored(`tinkeryard.spare.pc.career${'~'.repeat(index)}`)).toBe(slot(damaged));
    }
  });

  test('a later release’s save is never written over', async ({ shop }) => {
    const version99WithChecksum = 'Y-1XBsRE0dqj';
    for (const later of [slot(0, 2), slot(version99WithChecksum)]) {
      await shop.store(later);
      await shop.press('Menu', 'New career', 'Start anew', 'Take the job');
      await expect(shop.alert).toContainText('from a later release, and has been kept');
      expect(await shop.stored()).toBe(later);
    }
  });

  test('it plays on when storage is full, says so, and saves once there is room', async ({ page, shop }) => {
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
        } catch {
          continue;
        }
      }
    });
    await shop.press('Take the job', 'Open the case');
    await expect(shop.alert).toContainText('storage is full or forbidden. What you play now is not saved.');
    await page.evaluate(() => localStorage.removeItem('filler'));
    await shop.press('Press memory 2 home');
    await expect(shop.alert).toBeHidden();
    await shop.reloadLosingNothing();
  });

  test('two tabs play one career, and a job pays once', async ({ context, shop }) => {
    const [other, stale] = [new Shop(await context.newPage()), new Shop(await context.newPage())];
    // As a tab that was asleep misses the news.
    await stale.page.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
    await other.open('pc/career');
    await shop.press('Take the job', 'Open the case');
    await other.press('Press memory 2 home', 'Plug in the drive’s lead');
    await expect(shop.button('Plug in the drive’s lead')).toBeHidden();
    await shop.close();
    await stale.open('pc/career');

    await shop.press('Hand back', 'Next job', /^Tools/, /^Power driver/);
    await stale.press('Hand back');
    for (const tab of [shop, other, stale]) await expect(tab.money).toHaveText('$50');
  });

  test('each drawer and dialog passes axe', async ({ page, shop }) => {
    await shop.store(slot(readFileSync(fixture('pc-career-version-1.bin'), 'base64url')));
    for (const drawer of ['Ticket', 'Store', 'Shelf', 'Tools', 'Menu']) {
      await shop.opener(drawer).click();
      await expectToPassAxe(page, drawer);
    }
    await shop.press('New career');
    await expectToPassAxe(page, 'New career');
    await shop.press('Start anew', 'Take the job', /^Ticket/, 'Give up');
    await expectToPassAxe(page, 'Give up');
    await shop.press('Give it up');
    await page.getByText('Goals for your own machine').click();
    await expectToPassAxe(page, 'Jobs');
    await shop.press('Take the job', 'Open the case', 'Press memory 2 home', 'Plug in the drive’s lead');
    await shop.close();
    await shop.press('Hand back');
    await expectToPassAxe(page, 'Receipt');
  });
});

test.describe('on a phone', () => {
  test.use(phone(390, 844));

  test('the first job is done with one finger on the model', async ({ page, shop }) => {
    await shop.open('pc/career');
    await shop.button('Take the job').tap();
    await shop.load3d();
    const hand = new Hand(page, await fingerOn(page));
    const work = async (action: Marker['move']['action']) => {
      const { handles } = await hand.settle();
      await hand.work(handles.find(({ move }) => move.action === action));
    };
    const glass = 1;

    await work('powerOn');
    await expect(shop.prompt).toContainText('Hold on the glass to open the case.');
    await hand.hold((await hand.settle()).slots[glass], 1.5);
    await work('fasten');
    await work('plug');
    await work('powerOn');
    await shop.button('Close the case').tap();
    await work('fasten');
    await shop.button('Hand back').tap();
    await expect(shop.receipt.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  });
});
