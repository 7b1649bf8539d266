import { readFileSync, writeFileSync } from 'node:fs';

import type { Page } from '@playwright/test';

import { expectToPassAxe } from './support/axe.ts';
import { fixture } from './support/files.ts';
import { expect } from './support/test.ts';
import { test } from './support/yard.ts';

/** Exported after playing every game. Never regenerate it: players have files and saves like these. */
const pinned = readFileSync(fixture('saves-version-1.json'), 'utf8');
const pinnedSaves: Record<string, string> = JSON.parse(pinned).saves;

const slot = (data: unknown, version = 1) => JSON.stringify({ version, data });
const fileOf = (saves: unknown, changes = {}) => JSON.stringify({ ...JSON.parse(pinned), saves, ...changes });

const news = (page: Page) => page.getByRole('region', { name: 'Your saves' }).getByRole('status');

const store = (page: Page, saves: Record<string, string>) =>
  page.evaluate((entries) => {
    for (const [name, text] of entries) localStorage.setItem(`tinkeryard.${name}`, text);
  }, Object.entries(saves));

const stored = (page: Page) =>
  page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key.replace('tinkeryard.', ''), text])),
  );

const upload = (contents: string | Buffer) => ({
  name: 'saves.json',
  mimeType: 'application/json',
  buffer: Buffer.from(contents),
});

async function choose(page: Page, contents: string | Buffer) {
  await page.locator('input[type=file]').setInputFiles(upload(contents));
}

test.beforeEach(({ yard }) => yard.page.goto('settings'));

test('a full set of version-1 saves opens in every game', async ({ page, yard }) => {
  const { park, builder, rod, build, exhibit, solo } = yard;
  await store(page, pinnedSaves);

  await page.goto('./');
  for (const game of ['park', 'rod', 'pc', 'rc', 'cursors'])
    await expect(yard.summaryOf(game)).toHaveText(JSON.parse(pinnedSaves[`${game}.summary`]).data.text);
  await park.press('Play Cursors');
  await solo.press('Menu');
  await expect(solo.control(/completed$/)).toHaveText(/^14 /);

  await park.open('park/campaign');
  await expect(page.locator('.tile-best')).toHaveText([/^9\d\d$/, '450', '0', '300', 'New']);
  await park.open('park/play/first');
  await expect(park.dialog('Briefing')).toContainText('The ghost scored');
  await park.press('Start', 'Pause');
  for (const name of ['Buttons', 'Off']) await expect(park.control(name)).toHaveAttribute('aria-pressed', 'true');
  await expect(park.control('Beep')).toHaveAttribute('aria-pressed', 'false');
  await builder.open();
  await expect(builder.field('Level name')).toHaveValue('Corner café');

  await rod.open();
  expect(await rod.state()).toMatchObject({ code: '1-62999904500c-b8362b-020', bestSeconds: expect.any(Number) });
  await page.goto('./');
  await expect(yard.summaryOf('rod')).toHaveText(/^Ready to drive · best lap \d/);

  await park.open('rc');
  await expect(page.locator('[data-mode=clock]')).toContainText('Best');

  await build.takeWebGl2Away();
  await exhibit.open('pc');
  await expect(exhibit.list).toContainText('2 of 18 opened');
  await build.open('pc/build');
  await build.key(/^Next step/);
  await page.keyboard.press('KeyP');
  await park.frames(400, { hertz: 1 });
  await build.assembleByKeys();
  await build.key('Power on');
  await expect(build.result).toContainText('Best: 3 of 3 stars');
});

test('a file that an editor has saved again imports whole, and exports as it was', async ({ page, yard }) => {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), yard.park.press('Import')]);
  await chooser.setFiles(upload(`\ufeff${JSON.stringify(JSON.parse(pinned), null, '\t').replaceAll('\n', '\r\n')}`));
  await expect(page.getByRole('dialog')).toContainText('Nothing is replaced.');
  await yard.park.press('Import');
  await expect(news(page)).toHaveText(`Imported ${Object.keys(pinnedSaves).length} saves.`);
  expect(await stored(page)).toEqual(pinnedSaves);
  await expect(yard.park.control('Dark')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  await page.evaluate(() => localStorage.setItem('another-site', 'private'));
  expect((await yard.download('Export')).toString()).toBe(pinned);
  await choose(page, pinned);
  await expect(news(page)).toContainText('already has everything');
});

test('an import says what it would replace, and asks again if another tab saves', async ({ page, yard }) => {
  const draft = (name: string) => slot({ name, savedAt: 1, map: '{}' });
  const mine = { 'park.draft.a': draft('<b>Mine</b>'), 'rod.lap': slot('kept') };
  await store(page, mine);
  const file = fileOf({ 'park.draft.a': draft('Theirs'), 'rod.garage': slot('theirs'), 'rod.lap': '{"vers' });
  const listed = (group: RegExp) => page.getByRole('region', { name: group }).getByRole('listitem');

  await choose(page, file);
  await expect(listed(/^Replaced/)).toHaveText(['Park: the draft “<b>Mine</b>”']);
  await expect(listed(/^Added/)).toHaveText(['Rod: your car']);
  await expect(listed(/^Damaged/)).toHaveText(['Rod: best lap']);
  await expectToPassAxe(page, 'Import');
  expect(JSON.parse((await yard.download('Export mine first')).toString()).saves).toEqual(mine);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await stored(page)).toEqual(mine);

  await choose(page, file);
  await expect(page.getByRole('dialog')).toBeVisible();
  await store(page, { 'rod.garage': slot('just built') });
  await yard.park.press('Replace');
  await expect(listed(/^Replaced/)).toHaveText([/Mine/, 'Rod: your car']);
  await yard.park.press('Replace');
  expect(await stored(page)).toEqual({ ...mine, 'park.draft.a': draft('Theirs'), 'rod.garage': slot('theirs') });
});

test('an import that fills storage is undone', async ({ page, park }) => {
  const megabytes = (count: number) => slot('x'.repeat(count * 1e6));
  const mine = { 'rod.garage': megabytes(2), 'rod.lap': megabytes(1) };
  await store(page, mine);
  await choose(
    page,
    fileOf({ sound: slot('off'), 'rod.lap': slot(''), 'park.run.a': megabytes(2), 'park.run.b': megabytes(3) }),
  );
  await park.press('Replace');
  await expect(news(page)).toContainText('nothing has changed. This browser’s storage is full');
  expect(JSON.stringify(Object.entries(await stored(page)).sort()) === JSON.stringify(Object.entries(mine))).toBe(true);
});

test('a file that cannot be imported changes nothing, and the message names the cause', async ({ page }) => {
  const mine = { sound: slot('on') };
  await store(page, mine);
  const sound = slot('off');
  for (const [contents, cause] of [
    ['', 'It is empty'],
    [pinned.slice(0, 500), 'cut short'],
    [readFileSync(fixture('skittles.json')), 'not a Tinkeryard saves file'],
    [Buffer.from(`\ufeff${pinned}`, 'utf16le'), 'not UTF-8'],
    [fileOf({ sound }, { version: 2 }), 'It is from a newer release'],
    [fileOf({ sound, 'rod.lap': slot('', 2) }), '"rod.lap" is from a newer release'],
    [fileOf({ sound, theme: 7 }), '"theme" should be a string'],
    [fileOf([sound]), '"saves" should be an object'],
    [fileOf({}), 'no saves'],
  ] as const) {
    await choose(page, contents);
    await expect(news(page)).toContainText(cause);
  }
  const huge = test.info().outputPath('huge.json');
  writeFileSync(huge, pinned.padEnd(32e6 + 1));
  await page.locator('input[type=file]').setInputFiles(huge);
  await expect(news(page)).toContainText('over 32 MB');
  expect(await stored(page)).toEqual(mine);
});
