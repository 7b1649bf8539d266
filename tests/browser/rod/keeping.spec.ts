import { pathToFileURL } from 'node:url';

import type { Page } from '@playwright/test';

import { expectToPassAxe } from '../support/axe.ts';
import { breakStorage } from '../support/mishaps.ts';
import { Rod, stockCode, test } from '../support/rod.ts';
import { expect } from '../support/test.ts';

const startCode = '1-00333004-3f7f86-055';
const garageKey = 'tinkeryard.rod.garage';
const saved = (page: Page) => page.evaluate((key) => localStorage.getItem(key), garageKey);

test('the rod is kept over a reload and between tabs, shows on the hub, and can be reset', async ({
  context,
  page,
  rod,
}) => {
  await rod.open();
  await rod.finishByPointer('mouse');
  await rod.hold('KeyW', 60);
  await rod.frames(400);
  const { x } = await rod.state();
  await rod.open();
  expect(await rod.state()).toMatchObject({ code: stockCode, x });

  const other = new Rod(await context.newPage());
  await other.open();
  await other.press(/^Spoiler/, 'Fit Spoiler');
  await expect(rod.button('Spoiler 1/1 optional')).toBeVisible();
  await other.page.goto('./');
  await expect(other.page.locator('[data-game=rod]')).toContainText('Ready to drive');

  await rod.press('Menu');
  await expectToPassAxe(page, 'menu');
  await rod.press('Start again', 'Start again');
  await rod.open();
  expect(await rod.state()).toMatchObject({ code: startCode, x: 0 });
});

test('a shared rod replaces the player’s own only when they ask', async ({ page, rod }) => {
  await rod.open();
  await rod.press(/^Engine/, 'Fit Blown V8', /^Paint/, 'Plum', 'Menu', 'Share');
  const link = await page.getByLabel('Link').inputValue();
  expect(link).toMatch(/\/rod#1-60333004-74408c-055$/);
  await rod.press('Back', 'Start again', 'Start again', /^Battery/, 'Fit Battery', 'Close');
  const own = await saved(page);

  await page.goto(`${link}).`);
  await rod.press(/^Roll cage/, 'Fit Roll cage', 'Close');
  expect((await rod.state()).code).toBe('1-603330040a-74408c-055');
  expect(await saved(page)).toBe(own);
  await rod.press('Shared rod', 'Back to mine');
  expect((await rod.state()).code).toBe('1-02333004-3f7f86-055');

  await page.goto('./');
  await rod.open(link);
  await rod.press('Shared rod', 'Replace mine');
  await page.reload();
  await rod.started();
  await expect(page).toHaveURL(/\/rod$/);
  expect((await rod.state()).code).toBe('1-60333004-74408c-055');
});

test('a lap in a shared rod leaves the player’s best, and the other games get that rod', async ({
  page,
  park,
  rod,
}) => {
  const lapKey = 'tinkeryard.rod.lap';
  const bestParts = '1-62999904500c-ff00ff-000';
  const driveLap = async (waitingFrames: number) => {
    await rod.press('Timed lap');
    await rod.frames(180 + waitingFrames);
    await rod.driveLap();
  };
  await rod.open(`rod#${bestParts}`);
  await rod.press('Shared rod', 'Replace mine');
  await driveLap(300);
  const { bestSeconds } = await rod.state();
  const ownLap = await page.evaluate((key) => localStorage.getItem(key), lapKey);
  await rod.press('Menu', 'Start again', 'Start again');

  await rod.open(`rod#${bestParts}`);
  await driveLap(0);
  expect((await rod.state()).result.seconds).toBeLessThan(bestSeconds);
  await expect(page.getByRole('region', { name: 'Lap result' })).toContainText('Laps in a shared rod are not saved');
  await rod.press('Shared rod', 'Back to mine');
  await rod.frames(1);
  expect((await rod.state()).bestSeconds).toBe(bestSeconds);
  expect(await page.evaluate((key) => localStorage.getItem(key), lapKey)).toBe(ownLap);

  // The player's own cannot be driven yet, so only the shared one can be chosen.
  await rod.open(`rod#${bestParts}`);
  await rod.press('Menu');
  const inPark = await park.control('Drive it in Park').getAttribute('href');
  await park.press('Drive it in RC');
  await expect(park.control('Shared rod')).toHaveAttribute('aria-pressed', 'true');
  await park.press('Toy towns', 'First gear');
  await expect(park.control('Shared rod')).toHaveAttribute('aria-pressed', 'true');
  await page.goto(inPark);
  await page.locator('.free-levels button').first().click();
  await expect(park.control('Shared rod')).toHaveAttribute('aria-pressed', 'true');
});

test('a change in another tab waits until a paused lap is over, and is not undone by it', async ({ context, rod }) => {
  await rod.open(`rod?quality=low#${stockCode}`);
  await rod.press('Shared rod', 'Replace mine', 'Timed lap');
  await rod.hold('KeyW', 240);
  await rod.press('Menu');
  const { lapSeconds } = await rod.state();

  const other = new Rod(await context.newPage());
  await other.open();
  await other.press(/^Spoiler/, 'Fit Spoiler');
  const changed = await saved(other.page);
  await expect.poll(() => saved(rod.page)).toBe(changed);
  await rod.press('Resume the lap');
  await rod.frames(400);
  expect(await rod.state()).toMatchObject({
    code: stockCode,
    speed: 0,
    lapSeconds: expect.closeTo(lapSeconds + 400 / 60, 1),
  });
  expect(await saved(rod.page)).toBe(changed);
  await rod.press('Leave the lap');
  await rod.frames(1);
  await expect(rod.button('Spoiler 1/1 optional')).toBeVisible();
});

test('a link that is cut short says so, and leaves the player’s own rod', async ({ page, rod }) => {
  await rod.open(`rod#${stockCode.slice(0, -1)}`);
  await expect(page.getByRole('alert')).toContainText('damaged or cut short');
  expect((await rod.state()).code).toBe(startCode);
});

test('a save that cannot be read is not written over until the player starts again', async ({ page, rod }) => {
  const damaged = '{"version":1,"data":"AAAA"}';
  await page.goto('./');
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [garageKey, damaged]);
  await rod.open();
  await rod.press(/^Engine/, 'Fit Blown V8');
  await expect(page.getByRole('alert')).toContainText('Your saved rod did not open');
  expect(await saved(page)).toBe(damaged);
  await rod.press('Menu', 'Start again', 'Start again');
  expect(await saved(page)).not.toBe(damaged);
  await expect(page.getByRole('alert')).toBeHidden();
});

for (const fault of ['full', 'forbidden'] as const) {
  test(`with storage ${fault} it plays on, says that it is not saving, and still gives a link`, async ({
    page,
    rod,
  }) => {
    await breakStorage(page, fault);
    await rod.open();
    await rod.finishByPointer('mouse');
    await expect(page.getByRole('alert')).toContainText('not saving your rod');
    expect((await rod.hold('KeyW', 30)).speed).toBeGreaterThan(1);
    await rod.press('Menu', 'Share');
    await expect(page.getByRole('textbox')).toHaveValue(new RegExp(`rod#${stockCode}$`));
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');

    await page.goto('rod#1-60333004-74408c-055');
    await rod.press('Shared rod', 'Back to mine');
    expect((await rod.state()).code).toBe(stockCode);
  });
}

test('the file that the page offers plays from a disk with no network', async ({ context, page, rod, park }, info) => {
  await page.setViewportSize({ width: 1040, height: 600 });
  await rod.open();
  await rod.press('Menu');
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Play offline').click()]);
  expect((await page.request.get(download.url())).headers()['content-disposition']).toBe('attachment');
  expect(download.suggestedFilename()).toBe('tinkeryard-rod.html');
  const path = info.outputPath(download.suggestedFilename());
  await download.saveAs(path);

  await context.setOffline(true);
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  const address = `${pathToFileURL(path).href}?quality=low`;
  await rod.open(address);
  await rod.finishByPointer('mouse');
  expect((await rod.hold('KeyW', 60)).x).toBeGreaterThan(1);
  expect(await park.coloursDrawn()).toBeGreaterThan(1000);
  expect(requests.filter((url) => !url.startsWith('data:'))).toEqual([address]);
  await rod.open(address);
  expect((await rod.state()).code).toBe(stockCode);
});
