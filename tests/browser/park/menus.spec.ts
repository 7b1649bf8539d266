import { saveOf, saveWithBests, storeSave } from '../support/saves.ts';
import { expect, test } from '../support/test.ts';

const names = ['First gear', 'Second thoughts', 'Third time lucky', 'Fourth wall', 'Fifth wheel'];

test('the title shows progress, and Continue leads to the recommended level', async ({ page, park }) => {
  for (const [bests, cleared, stars, next] of [
    [{}, '0/5', '0/15', 'First gear'],
    [{ first: 601, second: 600, third: 601, fourth: 301, fifth: 601 }, '5/5', '13/15', 'Second thoughts'],
    [{ first: 900, second: 900, third: 900, fourth: 900, fifth: 900 }, '5/5', '15/15', 'First gear'],
    [{ first: 300, second: 1 }, '2/5', '2/15', 'Third time lucky'],
  ] as const) {
    await storeSave(page, saveWithBests(bests));
    await park.open('park');
    await expect(park.control(/Play campaign/)).toContainText(`${cleared} cleared`);
    await expect(page.getByText(`${stars} stars`)).toBeVisible();
    await expect(park.control(/Continue/)).toContainText(next);
  }
  await park.press(/Continue/);
  await expect(park.dialog('Briefing')).toContainText('Level 3 · Easy');
});

test('levels are in order and in tiers, and a locked one can be browsed but not started', async ({ page, park }) => {
  await storeSave(page, saveWithBests({ first: 700, second: 100 }));
  await park.open('park/campaign');
  await expect(page.locator('.tile-name')).toHaveText(names);
  await expect(page.locator('.tier > header')).toHaveText([
    /Easy\s*4\/9\s*Open/,
    /Medium\s*0\/6\s*4\/6 Easy stars/,
    /Hard\s*Coming soon/,
  ]);

  await park.tile('First gear').click();
  await expect(page.getByRole('complementary').getByRole('img', { name: 'The level from above' })).toBeVisible();
  await expect(page.getByRole('definition')).toHaveText(['Sedan', '00:20', '700', '−25', '−10']);
  await expect(park.control('Replay level')).toBeEnabled();

  await park.tile('Fourth wall').dblclick();
  await expect(page.getByRole('complementary')).toContainText('Fourth wall');
  await expect(park.control('4/6 Easy stars')).toBeDisabled();

  await park.press('Improve stars', 'Recommended');
  await expect(park.tile('Third time lucky')).toBeFocused();
  await expect(park.tile('Third time lucky')).toContainText('Up next');
});

test('filters narrow the list, and say so when nothing is left', async ({ page, park }) => {
  await park.open('park/campaign');
  await park.press('Improve stars');
  await expect(page.getByRole('status')).toContainText('No level');
  await expect(page.locator('.tile')).toHaveCount(0);

  await storeSave(page, saveWithBests({ first: 700, second: 0 }));
  await park.open('park/campaign');
  await park.press('Improve stars');
  await expect(page.locator('.tile-name')).toHaveText(['Second thoughts']);
  await park.press('Unplayed');
  await expect(page.locator('.tile-name')).toHaveText(names.slice(2));
});

test('arrow keys go round the filtered levels, and Enter opens one', async ({ page, park }) => {
  await storeSave(page, saveWithBests({ first: 700 }));
  await park.open('park/campaign');
  await expect(park.tile('First gear')).toContainText('700');
  await park.press('Unplayed');
  for (const [key, name] of [
    ['ArrowLeft', 'Fifth wheel'],
    ['ArrowRight', 'Second thoughts'],
    ['ArrowDown', 'Third time lucky'],
  ]) {
    await page.keyboard.press(key);
    await expect(park.tile(name)).toBeFocused();
    await expect(page.getByRole('complementary')).toContainText(name);
  }
  await page.keyboard.press('Enter');
  await expect(park.dialog('Briefing')).toContainText('Third time lucky');
});

test('Escape goes back one screen, however long it is held', async ({ page, park }) => {
  await park.open('park/play/first');
  await expect(park.control('Start')).toBeFocused();
  await page.keyboard.down('Escape');
  await expect(page).toHaveTitle(/^Levels/);
  await page.keyboard.down('Escape');
  await page.keyboard.up('Escape');
  await expect(page).toHaveTitle(/^Levels/);
  await page.keyboard.press('Escape');
  await expect(park.control(/Play campaign/)).toBeVisible();
});

test('a win says how many stars open the next tier, and earning them opens it', async ({ page, park }) => {
  await storeSave(page, saveWithBests({ first: 700 }));
  await park.startLevel('third');
  await park.parkFor(1);
  await expect(park.dialog('Parked!')).toContainText('Earn 2 more Easy stars to open Medium.');
  await park.press('Replay');
  await park.parkFor(2);
  await expect(park.dialog('Parked!')).toContainText('Earn 1 more Easy star to open Medium.');
  await expect(park.control('Next level')).toBeHidden();
  await park.press('Replay');
  await park.parkFor(3);
  await park.press('Next level');
  await expect(park.dialog('Briefing')).toContainText('Fourth wall');
});

test('a win in the last level says that all are open', async ({ page, park }) => {
  await storeSave(page, saveOf([], ['easy', 'medium']));
  await park.startLevel('fifth');
  await park.parkFor(3);
  await expect(park.dialog('Parked!')).toContainText('Every level is open.');
  await expect(park.control('Replay')).toBeFocused();
});
