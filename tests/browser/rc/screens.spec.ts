import { expectToPassAxe } from '../support/axe.ts';
import { layoutFaults } from '../support/layout.ts';
import { smallText } from '../support/legibility.ts';
import { type Rc, test } from '../support/rc.ts';
import { expect, phone } from '../support/test.ts';

/** Runs in the page. */
function hudFaults() {
  const faults: string[] = [];
  const all = (selector: string) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const box = (element: Element) => element.getBoundingClientRect();
  const name = (element: Element) => element.ariaLabel ?? `${element.className} ${element.textContent}`;
  const overlap = (a: DOMRect, b: DOMRect) =>
    Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
    Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  const frame = new DOMRect(0, 0, innerWidth, innerHeight);

  const views = all('.view');
  for (const group of [views, all('.readings > *, .clock, .menu-button, .hold-button, .arrow path')]) {
    for (const [index, element] of group.entries()) {
      const own = box(element);
      const view = element.parentElement.closest('.view');
      const isInside = overlap(own, view ? box(view) : frame) > own.width * own.height - 1;
      // The arrow's box has empty corners.
      if (!isInside && !element.matches('.arrow path')) faults.push(`${name(element)} sticks out`);
      for (const other of group.slice(0, index)) {
        if (overlap(own, box(other)) > 1) faults.push(`${name(element)} overlaps ${name(other)}`);
      }
    }
  }
  const covered = views.reduce((area, view) => area + overlap(box(view), frame), 0);
  if (views.length > 0 && covered < innerWidth * innerHeight - 1) faults.push('the views leave a gap');
  return faults;
}

/** Every screen in turn. The contests are played because they have the fullest HUDs. */
async function tour(rc: Rc, inspect: (screen: string) => Promise<void>, device = 'keyboard') {
  await rc.open();
  await inspect('Menu');
  await rc.press('Phones as pads');
  await rc.page.getByRole('img', { name: 'QR code' }).waitFor();
  await inspect('Phones');
  await rc.press('Done');
  await rc.entry('Beat the Clock').click();
  await inspect('Briefing');
  await rc.press('Start');
  await inspect('Challenge');
  await rc.wait(23.1);
  await rc.control('Retry').waitFor();
  await inspect('Result');
  await rc.press('Return to menu');
  await rc.choose('Checkpoint Race');
  await rc.control('Single-player').waitFor();
  await inspect('Nobody there');
  await rc.press(`Add ${device} player`);
  await rc.wait(4.5);
  for (const players of [1, 2, 3, 4]) {
    if (players > 1) await rc.plugIn(players);
    await expect(rc.page.locator('.badge')).toHaveCount(players);
    await inspect(`Race of ${players}`);
  }
  await rc.press('Menu');
  await inspect('Paused');
  await rc.press('Prize Hunt');
  await rc.wait(4.5);
  await inspect('Hunt of 4');
  await rc.plugIn(0, { mapping: '' });
  await rc.press('Menu', 'Teach its controls');
  await inspect('Lesson');
}

function atEachOf(rc: Rc, sizes: number[][]) {
  return async (screen: string) => {
    // To and fro, which saves a resize on each screen.
    for (const [width, height] of sizes.reverse()) {
      await rc.page.setViewportSize({ width, height });
      const faults: string[] = [];
      for (const check of [layoutFaults, hudFaults, smallText]) faults.push(...(await rc.page.evaluate(check)));
      expect.soft(faults, `${screen} at ${width} x ${height}`).toEqual([]);
    }
  };
}

test('every screen fits frames from tiny to full, with one to four players', ({ rc }) =>
  tour(
    rc,
    atEachOf(rc, [
      [1920, 1080],
      [900, 600],
      [320, 560],
      [200, 160],
    ]),
  ));

test.describe('on a phone', () => {
  test.use(phone(390, 844));

  test('every screen fits either way up, clear of the touch buttons', ({ rc }) =>
    tour(
      rc,
      atEachOf(rc, [
        [390, 844],
        [844, 390],
      ]),
      'touch',
    ));
});

test('every screen passes axe, in light and dark', ({ page, rc }) =>
  tour(rc, async (screen) => {
    if (!/of [124]$/.test(screen)) await expectToPassAxe(page, screen);
  }));
