// A small phone on its side, and a browser's window with its bars showing.
import type { Page } from '@playwright/test';

import { tourCursors } from '../support/cursors-tour.ts';
import { test as cursorsTest } from '../support/cursors.ts';
import { openingFaults } from '../support/layout.ts';
import { smallText } from '../support/legibility.ts';
import { stockCode } from '../support/rod.ts';
import { expect, phone } from '../support/test.ts';
import { tour, tourErrors } from '../support/tour.ts';
import { test } from '../support/yard.ts';

const sizes = [
  { width: 568, height: 320 },
  { width: 800, height: 304 },
];

const inspector = (page: Page) => async (screen: string) => {
  // Each screen opens at the size that the one before ended on, which saves a resize.
  for (const size of page.viewportSize().width === sizes[0].width ? sizes : sizes.toReversed()) {
    await page.setViewportSize(size);
    const faults = [...(await page.evaluate(openingFaults)), ...(await page.evaluate(smallText))];
    expect.soft(faults, `${screen} at ${size.width} x ${size.height}`).toEqual([]);
  }
};

for (const [device, options] of Object.entries({ finger: phone(568, 320), mouse: { viewport: sizes[0] } })) {
  test.describe(`with a ${device}, the title and the main action are in view`, () => {
    test.use(options);

    test('Park', ({ page, park, expectedErrors }) => {
      expectedErrors.push(tourErrors);
      return tour(park, inspector(page));
    });

    test('RC, Rod and PC', async ({ yard: { page, rc, rod, build } }) => {
      const inspect = inspector(page);
      await rc.open();
      await inspect('RC');
      await rc.entry('Beat the Clock').click();
      await inspect('Briefing');
      await rc.press('Leaderboard');
      await inspect('Leaderboard');
      await rc.press('Back', 'Start', 'Menu');
      await inspect('Paused');
      await rc.press('Resume');
      while ((await rc.state()).screen !== 'result') await rc.wait(1);
      await inspect('Result');

      await rod.open(`rod?quality=low#${stockCode}`);
      await rod.press('Menu');
      await inspect('Rod');
      for (const [dialog, back] of [
        ['Share', 'Back'],
        ['Start again', 'Keep my rod'],
      ]) {
        await rod.press(dialog);
        await inspect(dialog);
        await rod.press(back);
      }

      await build.open('pc/build?quality=low');
      await inspect('PC');
      await build.open('pc?quality=low');
      await inspect('Exhibit');
    });
  });
}

cursorsTest.describe('the title and the main action are in view', () => {
  cursorsTest.use(phone(568, 320));

  cursorsTest('Cursors', ({ host, ada, bob, page }) => tourCursors(host, ada, bob, inspector(page)));
});
