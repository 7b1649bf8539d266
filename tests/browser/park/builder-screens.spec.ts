import { expectToPassAxe } from '../support/axe.ts';
import { type Builder, expect, test } from '../support/builder.ts';
import { editorLayoutFaults } from '../support/editor-layout.ts';

/** Every panel, notice and dialog in turn. */
async function tour(builder: Builder, inspect: (screen: string) => Promise<void>) {
  const { page, park } = builder;
  const at = async (screen: string, landmark = park.dialog(screen)) => {
    await expect(landmark).toBeVisible();
    await inspect(screen);
  };

  await builder.storeDraft('1', 'not readable');
  await builder.openEmptyLot();
  await builder.enter('Level name', 'A very long name '.repeat(5));
  await builder.place('Van', [5, -5]);
  await builder.press('Can it be parked?');
  await expect(page.getByText('the way is blocked')).toBeVisible({ timeout: 60_000 });
  await page.locator('summary', { hasText: 'Scene' }).click();
  await builder.press('Hide court-floor', 'Road brush');
  await at('Assets', page.getByRole('list', { name: 'Scene' }));

  await builder.tab('Map settings').click();
  await builder.press('Add playable zone');
  await builder.enter('Width', '5');
  await builder.select('court-floor');
  await builder.enter('Width', '0');
  await at('Map settings', park.control('2 errors'));
  await builder.click([-5, 5], 'right');
  await at('Item menu', page.getByRole('menu'));
  await builder.keys('Escape');
  for (const [button, dialog] of [
    ['Drafts', 'Drafts'],
    ['Shortcuts', 'Shortcuts'],
    ['Share link', 'Share'],
  ]) {
    await builder.press(button);
    await at(dialog);
    await builder.keys('Escape');
    await expect(park.control(button)).toBeFocused();
  }
}

test('every panel and dialog passes axe, in light and dark', ({ page, builder }) =>
  tour(builder, (screen) => expectToPassAxe(page, screen)));

for (const [width, height] of [
  [800, 450],
  [960, 540],
  [1025, 640],
  [1440, 900],
]) {
  test.describe(`at ${width} x ${height}`, () => {
    test.use({ viewport: { width, height } });

    test('nothing overflows, and every control is in reach', ({ page, builder }) =>
      tour(builder, async (screen) => {
        expect.soft(await page.evaluate(editorLayoutFaults), screen).toEqual([]);
      }));
  });
}
