// What a browser may do to a page.
import type { Page } from '@playwright/test';

/** A headless page is always in front, so a frame takes the focus and gives it back. */
export function loseFocus(page: Page) {
  return page.evaluate(() => {
    const frame = document.body.appendChild(document.createElement('iframe'));
    frame.contentWindow.focus();
    window.focus();
    frame.remove();
  });
}

/** Call before opening a page. */
export async function breakStorage(page: Page, fault: 'forbidden' | 'full') {
  await page.addInitScript((fault) => {
    const refuse = () => {
      throw new DOMException(fault, fault === 'full' ? 'QuotaExceededError' : 'SecurityError');
    };
    if (fault === 'full') Storage.prototype.setItem = refuse;
    else Object.defineProperty(window, 'localStorage', { get: refuse });
  }, fault);
}
