import { layoutFaults } from '../support/layout.ts';
import { plugIn } from '../support/pads.ts';
import { stockCode, test } from '../support/rod.ts';
import { expect, phone } from '../support/test.ts';

test('the hour is chosen by button, key, pad or menu, and is remembered and exported', async ({ page, rod }) => {
  const isLit = () => rod.frames(70).then(async () => (await rod.state()).isYardLit);
  await rod.open();
  expect(await isLit()).toBe(false);
  await rod.press('It is day. Change to dusk');
  expect(await isLit()).toBe(true);
  await page.keyboard.press('KeyT');
  await expect(rod.button(/^It is night/)).toBeVisible();
  const pad = await plugIn(page);
  await rod.frames(2);
  await pad.tap('x');
  expect(await isLit()).toBe(false);
  await rod.press('Menu', 'Night');
  expect(await isLit()).toBe(true);

  await page.reload();
  await rod.started();
  expect((await rod.state()).isYardLit).toBe(true);

  await page.goto('settings');
  const [download] = await Promise.all([page.waitForEvent('download'), rod.press('Export')]);
  const file = await download.path();
  await page.evaluate(() => localStorage.clear());
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(page.getByRole('dialog')).toContainText('Settings that you have not chosen here');
  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
  await page.getByText('Imported.').waitFor();
  await rod.open();
  await expect(rod.button(/^It is night/)).toBeVisible();
});

test.describe('on an upright phone', () => {
  test.use(phone(390, 844));

  test('a tap changes the hour, and every button still fits', async ({ page, rod }) => {
    await rod.open(`rod#${stockCode}`);
    await rod.button(/^It is day/).tap();
    await rod.frames(70);
    expect((await rod.state()).isYardLit).toBe(true);
    expect(await page.evaluate(layoutFaults)).toEqual([]);
  });
});
