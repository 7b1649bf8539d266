import { expectToPassAxe } from '../support/axe.ts';
import { draftKeyPrefix, expect, test } from '../support/builder.ts';
import { phone } from '../support/test.ts';

const atBuilder = (url: URL) => url.pathname === '/park/builder';

test('Back and Forward reach a test drive, and reloading one gives the draft', async ({ page, park, builder }) => {
  await builder.openEmptyLot();
  await builder.press('Test drive', "Let's park");
  await park.drive('30 W');
  await page.goBack();
  await builder.enter('Level name', 'Second try');
  await page.goForward();
  await expect(park.dialog('Briefing')).toContainText('Second try');
  expect((await park.state()).steps).toBe(0);

  await builder.reload();
  await expect(page).toHaveURL(atBuilder);
  await expect(builder.field('Level name')).toHaveValue('Second try');
});

test('a test drive that cannot start leads back to the builder', async ({ page, park, builder, expectedErrors }) => {
  expectedErrors.push(/status of 404/);
  await page.route('**/park*.wasm', (route) => route.fulfill({ status: 404 }));
  await builder.openEmptyLot();
  await builder.press('Test drive');
  await expect(park.dialog('The level did not start')).toBeVisible();
  await park.press('Back to builder');
  await expect(builder.field('Level name')).toHaveValue('Untitled lot');
});

for (const [part, files] of [
  ['module', 'builder*.wasm'],
  ['script', 'builder-page*.js'],
  ['style sheet', 'builder-page*.css'],
]) {
  test(`the builder's ${part} missing is explained, and a retry works`, async ({ page, builder, expectedErrors }) => {
    expectedErrors.push(/status of 404/);
    await page.route(`**/${files}`, (route) => route.fulfill({ status: 404 }));
    await builder.park.open('park/builder');
    await expect(page.getByRole('alert')).toContainText('could not be downloaded');
    await expect(builder.park.control('Main menu')).toBeVisible();
    if (part === 'module') await expectToPassAxe(page, 'The builder did not start');
    await page.unrouteAll();
    await builder.press('Try again');
    await expect(builder.canvas).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.editor')).toHaveCSS('display', 'grid');
  });
}

test.describe('on a phone', () => {
  test.use(phone(390, 844));

  test('the builder says to open it on a desktop, and leaves the drafts alone', async ({ page, park, builder }) => {
    await builder.storeDraft('1', 'not even readable');
    for (const path of ['park/builder/test', 'park/builder']) {
      await park.open(path);
      await expect(page.getByRole('heading', { name: 'Open on desktop' })).toBeVisible();
      await expect(page.getByRole('link')).toHaveText(['Play campaign', 'Main menu']);
    }
    await expectToPassAxe(page, 'Open on desktop');
    const drafts = Object.entries(await builder.storage()).filter(([key]) => key.includes('draft'));
    expect(drafts).toEqual([[`${draftKeyPrefix}1`, 'not even readable']]);
    for (const name of ['Main menu', /Map builder/, 'Play campaign']) await park.control(name).tap();
    await expect(park.tile('First gear')).toBeVisible();

    // It is given a mouse.
    await page.goBack();
    await expect(page.getByRole('heading', { name: 'Open on desktop' })).toBeVisible();
    await page.mouse.move(200, 200, { steps: 5 });
    await builder.expectOpen();
  });
});
