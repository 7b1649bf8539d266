// Phones that are pads for RC, each in a browser of its own.
import type { BrowserContext, Page } from '@playwright/test';

import { Fingers } from './fingers.ts';
import { test as base } from './rc.ts';
import { expect, expectNoOtherErrors, phone, watchForErrors } from './test.ts';

export class Phone {
  readonly page: Page;
  readonly fingers: Fingers;

  constructor(page: Page, fingers: Fingers) {
    this.page = page;
    this.fingers = fingers;
  }

  async tap(...names: string[]) {
    for (const name of names) await this.fingers.tap(this.page.getByLabel(name, { exact: true }));
  }

  async expectLabel(label: string, colour?: string) {
    await expect(this.page.getByRole('heading')).toHaveText(label);
    await expect(this.page.locator('.pad')).toHaveAttribute('data-ready', 'true');
    if (colour) await expect(this.page.locator('.pad')).toHaveCSS('--player', colour);
  }

  /** A headless page is never hidden, so it is told that it is. */
  setLocked(isLocked: boolean) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, isLocked);
  }

  /** What the page has asked of the phone's motor and of its screen. */
  requests() {
    return this.page.evaluate(() => window.phoneRequests);
  }
}

declare global {
  interface Window {
    phoneRequests: { vibrations: number[]; wakeLocks: number };
  }
}

/** Runs in the page. */
function spyOnPhone() {
  const requests = (window.phoneRequests = { vibrations: [], wakeLocks: 0 });
  Object.assign(navigator, { vibrate: ([ms]: number[]) => requests.vibrations.push(ms) });
  Object.defineProperty(navigator, 'wakeLock', { value: { request: async () => ++requests.wakeLocks } });
}

export const test = base.extend<{ openPhone: (link: string) => Promise<Phone> }>({
  openPhone: async ({ browser, expectedErrors }, use) => {
    const opened: [BrowserContext, string[]][] = [];
    await use(async (link) => {
      const context = await browser.newContext(phone(740, 360));
      opened.push([context, await watchForErrors(context)]);
      await context.addInitScript(spyOnPhone);
      const page = await context.newPage();
      await page.goto(link);
      return new Phone(page, await Fingers.on(page));
    });
    for (const [context, errors] of opened) {
      await context.close();
      expectNoOtherErrors(errors, expectedErrors);
    }
  },
});
