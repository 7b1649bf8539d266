// What every test starts with: a site, the injected clock, and a watch on the console.
import { test as base, type BrowserContext, expect } from '@playwright/test';

import { installClock } from '../../../tools/automation.ts';
import { Park } from './park.ts';

interface Fixtures {
  site: 'real' | 'fixture';
  /** Any console error, page error or policy violation that matches none of these fails the test. */
  expectedErrors: RegExp[];
  park: Park;
}

/** The list grows as they happen. */
export async function watchForErrors(context: BrowserContext) {
  const errors: string[] = [];
  context.on('weberror', (error) => errors.push(String(error.error())));
  context.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', (event) => console.error(`Broke ${event.violatedDirective}`));
  });
  return errors;
}

export function expectNoOtherErrors(errors: string[], expected: RegExp[]) {
  expect(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual([]);
}

export const test = base.extend<Fixtures>({
  site: ['fixture', { option: true }],
  baseURL: ({ site }, use) => use(site === 'real' ? process.env.REAL_SITE_URL : process.env.FIXTURE_SITE_URL),
  expectedErrors: [
    async ({ context }, use) => {
      const errors = await watchForErrors(context);
      const expected: RegExp[] = [];
      await use(expected);
      expectNoOtherErrors(errors, expected);
    },
    { auto: true },
  ],
  park: async ({ context, page }, use) => {
    await installClock(context);
    await use(new Park(page));
  },
});

export const phone = (width: number, height: number) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

export { expect };
