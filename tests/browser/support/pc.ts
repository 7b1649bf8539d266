// Plays the PC's build game, by keyboard or by mouse.
import type { Locator } from '@playwright/test';

import type { BenchViewState } from '#wasm/pc.js';
import type { Point } from '#wasm/bench_viewer.js';
import { installClock } from '../../../tools/automation.ts';
import { test as base, Showpiece } from './exhibit.ts';
import { expect } from './test.ts';

/** Among the parts, and among the slots. */
export const [cpu, graphicsCard, supply, frontFan, bench] = [5, 11, 12, 15, 18];

/** Runs in the page. Negative is backwards. */
function tabsTo(target: Element) {
  const stops = [...document.querySelectorAll('a[href], button:enabled, input:enabled, [tabindex="0"], :focus')];
  const shown = stops.filter((stop) => stop.checkVisibility());
  return shown.indexOf(target) - shown.indexOf(document.activeElement);
}

export class Build extends Showpiece<BenchViewState & { mistakes: number; slots: Point[]; xray: number }> {
  readonly tray = this.page.getByRole('group', { name: 'Tray' });
  readonly instruction = this.page.locator('.instruction h2');
  readonly message = this.page.getByRole('status', { name: 'Messages' });
  readonly clock = this.page.locator('.instruction dt:has-text("Par") + dd');
  readonly mistakes = this.page.locator('.instruction dt:text("Mistakes") + dd');
  readonly result = this.page.getByRole('region', { name: 'Result' });
  readonly clues = this.page.getByRole('region', { name: 'Clues' });

  async reload() {
    await this.page.reload();
    await this.page.locator('html.live').waitFor();
  }

  part(label: string) {
    return this.tray.getByRole('button').filter({ hasText: new RegExp(`^${label} (?!cooler)`) });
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

  /** Leaves the row shut again. */
  async swapByKeys(kind: string, name: string) {
    const row = this.row(kind);
    const opener = row.locator('[aria-expanded]');
    await this.key(opener, row.locator('.shelf button').filter({ has: this.page.getByText(name, { exact: true }) }));
    await this.key(opener);
  }

  /** Does each step that the page asks for, up to the one that is Power on. */
  async assembleByKeys() {
    const { keyboard } = this.page;
    let isOnNextStep = false;
    for (let step = await this.instruction.textContent(); !step.endsWith('Power on');) {
      await (isOnNextStep ? keyboard.press('Enter') : this.key(/^Next step/));
      isOnNextStep = true;
      await keyboard.press('KeyP');
      const next = await this.instruction.textContent();
      expect(next).not.toBe(step);
      step = next;
    }
  }

  /** From the tray or from a point of the picture, to the part's own slot unless another point is given. */
  async drag(from: Locator | Point, to?: Point) {
    const { mouse } = this.page;
    const box = 'boundingBox' in from ? await from.boundingBox() : undefined;
    const [x, y] = box ? [box.x + box.width / 2, box.y + box.height / 2] : await this.pixelOf(from as Point);
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x, y - 10);
    const { slots, heldSlot, held } = await this.frames();
    expect(held).toBeGreaterThanOrEqual(0);
    await mouse.move(...(await this.pixelOf(to ?? slots[heldSlot])));
    await mouse.up();
    return this.frames();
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
