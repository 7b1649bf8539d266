// Plays the PC's build game, by keyboard or by mouse.
import type { Locator } from '@playwright/test';

import type { BenchViewState } from '#wasm/pc.js';
import type { Point } from '#wasm/bench_viewer.js';
import { installClock } from '../../../tools/automation.ts';
import { test as base, Showpiece } from './exhibit.ts';
import { expect } from './test.ts';

/** Among the parts. */
export const [cpu, graphicsCard] = [5, 11];

/** Runs in the page. Negative is backwards. */
function tabsTo(target: Element) {
  const stops = [...document.querySelectorAll('a[href], button:enabled, input:enabled, [tabindex="0"], :focus')];
  const shown = stops.filter((stop) => stop.checkVisibility());
  return shown.indexOf(target) - shown.indexOf(document.activeElement);
}

export class Build extends Showpiece<BenchViewState & { mistakes: number; slots: Point[]; xray: number }> {
  readonly tray = this.page.getByRole('group', { name: 'Tray' });
  readonly choices = this.page.getByRole('group', { name: 'Choices' });
  readonly prompt = this.page.getByRole('region', { name: 'Instruction' });
  readonly instruction = this.prompt.locator('.scroller > h2');
  readonly message = this.page.getByRole('status', { name: 'Messages' });
  readonly clock = this.prompt.locator('.clock span');
  readonly mistakes = this.prompt.locator('.mistakes');
  readonly result = this.page.getByRole('region', { name: 'Result' });
  readonly clues = this.page.getByRole('list', { name: 'Clues' });

  async reload() {
    await this.page.reload();
    await this.page.locator('html.live').waitFor();
  }

  part(label: string) {
    return this.tray.getByRole('button').filter({ hasText: new RegExp(`^${label} (?!cooler)`) });
  }

  drawer(name: string) {
    return this.page.getByRole('dialog', { name });
  }

  opener(drawer: string) {
    return this.button(new RegExp(`^${drawer}`), this.page.getByRole('navigation'));
  }

  /** Opens the drawer by keyboard, presses these in it, and closes it again. */
  async within(drawer: string, ...controls: (string | RegExp | Locator)[]) {
    await this.key(this.opener(drawer));
    await expect(this.drawer(drawer).and(this.page.locator(':focus-within'))).toBeVisible();
    await this.key(...controls);
    await this.page.keyboard.press('Escape');
  }

  /** Tabs to each in turn, and presses Enter on it. */
  async key(...controls: (string | RegExp | Locator)[]) {
    const { keyboard } = this.page;
    for (const control of controls) {
      const target = typeof control === 'string' || control instanceof RegExp ? this.button(control) : control;
      const tabs = await target.evaluate(tabsTo);
      for (let tab = 0; tab < Math.abs(tabs); ++tab) await keyboard.press(tabs < 0 ? 'Shift+Tab' : 'Tab');
      if (tabs !== 0) await expect(target).toBeFocused();
      await keyboard.press('Enter');
    }
  }

  /** The spec sheet must be open. Leaves the row shut again. */
  async swapByKeys(kind: string, name: string) {
    const row = this.row(kind);
    const opener = row.locator('[aria-expanded]');
    await this.key(opener, row.locator('.shelf button').filter({ has: this.page.getByText(name, { exact: true }) }));
    await this.key(opener);
  }

  /** Presses P until the page has gone on to another step. */
  async finishStep() {
    const step = async () => parseInt(await this.instruction.textContent());
    const begun = await step();
    // The CPU takes the most: two turns, Place, and its lever both ways.
    for (let presses = 0; (await step()) === begun; ++presses) {
      expect(presses, `step ${begun}`).toBeLessThan(5);
      await this.page.keyboard.press('KeyP');
    }
  }

  /** With Next step, which needs no parts list. */
  async doNextStep() {
    await this.key(/^Next step/);
    await this.finishStep();
  }

  /** Does each step that the page asks for with Next step, up to the one that is Power on. */
  async assembleByKeys() {
    while (!(await this.instruction.textContent()).endsWith('Power on')) await this.doNextStep();
  }

  async expectResult(stars: number, text: string | RegExp) {
    await expect(this.bootLines).toHaveCount(10);
    await expect(this.result).toBeFocused();
    await expect(this.result.getByRole('img', { name: `${stars} of 3 stars` })).toBeVisible();
    await expect(this.result).toContainText(text);
  }
}

export const test = base.extend<{ build: Build }>({
  build: async ({ context, page }, use) => {
    await installClock(context);
    await use(new Build(page));
  },
});
