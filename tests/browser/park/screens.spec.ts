import { expectToPassAxe } from '../support/axe.ts';
import { layoutFaults } from '../support/layout.ts';
import { smallText } from '../support/legibility.ts';
import { expect, phone, test } from '../support/test.ts';
import { tour, tourErrors } from '../support/tour.ts';

test.beforeEach(({ expectedErrors }) => {
  expectedErrors.push(tourErrors);
});

for (const [width, height] of [
  [390, 844],
  [844, 390],
  [320, 568],
]) {
  test.describe(`at ${width} x ${height}`, () => {
    test.use(phone(width, height));

    test('every action is in reach and big enough for a finger', ({ page, park }) =>
      tour(park, async (screen) => {
        expect.soft(await page.evaluate(layoutFaults), screen).toEqual([]);
        expect.soft(await page.evaluate(smallText), screen).toEqual([]);
      }));
  });
}

for (const [device, options] of Object.entries({ desktop: {}, phone: phone(390, 844) })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test('every screen passes axe, in light and dark', ({ page, park }) =>
      tour(park, (screen) => expectToPassAxe(page, screen)));
  });
}
