import { readFileSync, writeFileSync } from 'node:fs';

import type { Page } from '@playwright/test';

import { expectToPassAxe } from '../support/axe.ts';
import { fixture, readJson } from '../support/files.ts';
import { cupWithWins, siteTracks } from '../support/rc-tracks.ts';
import { saveWithBests } from '../support/saves.ts';
import { expect } from '../support/test.ts';
import { test } from '../support/yard.ts';

/** Exported after playing every game. Never regenerate it: players have files and saves like these. */
const pinned = readFileSync(fixture('saves-version-1.json'), 'utf8');
const pinnedSaves: Record<string, string> = JSON.parse(pinned).saves;

const slot = (data: unknown, version = 1) => JSON.stringify({ version, data });
const fileOf = (saves: unknown, changes = {}) => JSON.stringify({ ...JSON.parse(pinned), saves, ...changes });

const news = (page: Page) => page.getByRole('region', { name: 'Your saves' }).getByRole('status');

const listed = (page: Page, group: RegExp) => page.getByRole('region', { name: group }).getByRole('listitem');

const store = (page: Page, saves: Record<string, string>) =>
  page.evaluate((entries) => {
    for (const [name, text] of entries) localStorage.setItem(`tinkeryard.${name}`, text);
  }, Object.entries(saves));

const stored = (page: Page) =>
  page.evaluate(() =>
    Object.fromEntries(
      Object.entries(localStorage)
        .filter(([key]) => !key.startsWith('tinkeryard.browser.'))
        .map(([key, text]) => [key.replace('tinkeryard.', ''), text]),
    ),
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
  await expect(page.getByRole('dialog')).toContainText('Rod: best lap, 25.48 s');
  await yard.park.press('Import');
  await expect(news(page)).toHaveText('Imported.');
  // Summaries are worked out afresh, and the file's is from before its lap.
  const saves = { ...pinnedSaves, 'rod.summary': slot({ text: 'Ready to drive · best lap 25.48 s', next: 'rod' }) };
  expect(await stored(page)).toEqual(saves);
  await expect(yard.park.control('Dark')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  await page.evaluate(() => localStorage.setItem('another-site', 'private'));
  expect((await yard.download('Export')).toString()).toBe(
    pinned.replace('Ready to drive', '$& \\u00b7 best lap 25.48 s'),
  );
  await choose(page, pinned);
  await expect(news(page)).toContainText('already has everything');
});

test('an import keeps the better of every record, and says what is gained', async ({ page, yard }) => {
  const { park } = yard;
  const slowerRun = readJson(fixture('rc/storage-version-1.json'))['tinkeryard.rc.run.clock'];
  const mine = {
    'park.records': JSON.stringify(saveWithBests({ first: 950, second: 100 })),
    'park.summary': slot({ text: 'Out of date', next: 'park' }),
    'rc.best.clock': slot({ steps: 12_000, score: 0 }),
    'rc.best.stunts': slot({ steps: 600, score: 2500 }),
    'rc.run.clock': slowerRun,
    'rc.summary': slot({ text: 'Out of date', next: 'rc' }),
    'pc.best.guided.normal': slot({ stars: 3, seconds: 20 }),
    'cursors.completed': slot([1, 2]),
    'cursors.summary': slot({ text: 'Out of date', next: 'cursors' }),
    'exhibit.pc.opened': slot(['cpu', 'gpu']),
    sound: slot('on'),
  };
  await store(page, mine);
  await choose(page, fileOf({ 'park.records': slot({ records: [], unlocked: ['easy'] }), sound: slot('off') }));
  await expect(news(page)).toContainText('already has everything');

  await choose(page, pinned);
  await expect(listed(page, /^You gain/).filter({ hasText: '(was' })).toHaveText([
    'Cursors: levels, 3 of 14 completed: levels 1–2, 14 (was 2 of 14 completed: levels 1–2)',
    'Exploded view of the PC: parts opened, 3 (was 2)',
    'Park: records, 4/5 cleared · 6/15 stars · 1700 points (was 2/5 cleared · 4/15 stars · 1050 points)',
    'RC: best in Beat the Clock, 0:45.00 (was 1:40.00)',
    /^RC: ghost in Beat the Clock, .* \(was 1:38.42\)$/,
  ]);
  await expectToPassAxe(page, 'Import');
  await page.keyboard.press('Escape');
  expect(await stored(page)).toEqual(mine);

  await choose(page, pinned);
  await expect(page.getByRole('dialog')).toBeVisible();
  // As another tab might, while the dialog is open.
  await store(page, { 'cursors.completed': slot([1, 2, 3]) });
  await park.press('Import');
  await expect(news(page)).toContainText('Imported');
  expect(await stored(page)).toMatchObject({
    'pc.best.guided.normal': mine['pc.best.guided.normal'],
    'rc.best.stunts': mine['rc.best.stunts'],
    'rc.run.clock': pinnedSaves['rc.run.clock'],
    sound: mine.sound,
    theme: pinnedSaves.theme,
  });
  await page.goto('./');
  await expect(yard.summaryOf('park')).toHaveText('4/5 cleared · 6/15 stars');
  await expect(yard.summaryOf('rc')).toHaveText('2 of 4 challenges won');
  await expect(yard.summaryOf('cursors')).toHaveText('4 of 14 completed: levels 1–3, 14');
  await park.open('park/campaign');
  await expect(page.locator('.tile-best')).toHaveText(['950', '450', '0', '300', 'New']);
});

test('an import merges RC’s laps, trophies and cups, and they earn its cars', async ({ page, yard }) => {
  const lap = (steps: number) => slot({ steps, fingerprint: 'earlier' });
  const [{ id }] = siteTracks;
  await store(page, { [`rc.lap.${id}`]: lap(3000), 'rc.trophy.kitchen.easy': slot(3), 'rc.cup.shop': cupWithWins(1) });
  const theirs = { [`rc.lap.${id}`]: lap(3600), 'rc.trophy.kitchen.easy': slot(1), 'rc.cup.shop': cupWithWins(2) };
  await choose(page, fileOf({ ...theirs, 'rc.trophy.shop.hard': slot(4) }));
  await expect(listed(page, /^You gain/)).toHaveText([
    'RC: latest Shop Cup, 2 races run (was 1 race run)',
    'RC: trophy of the Kitchen Cup on Easy, gold (was bronze)',
  ]);
  await yard.park.press('Import');
  await expect(news(page)).toContainText('Imported');
  await page.goto('./');
  await expect(yard.summaryOf('rc')).toHaveText('1 trophy · 1 track timed');
  await yard.park.open('rc/shop');
  await expect(page.getByRole('link', { name: /0:25\.00/ })).toBeVisible();
  await yard.park.press('Car: Buggy', 'Kart', 'Done', 'Car: Kart', 'Done', 'Race 3 of 4, on Easy');
  await expect(yard.park.dialog('Shop Cup, race 3 of 4')).toContainText('You are 1st in the cup, with 20 points');
});

test('PC’s career is exported, and one that was set aside or imported can be put to use', async ({ page, yard }) => {
  const { build, park } = yard;
  const spares = page.getByRole('region', { name: 'Spare saves' }).getByRole('listitem');
  await build.open('pc/career');
  await build.press('Take the job', 'Open the case');
  await page.goto('settings');
  const file = await yard.download('Export');
  await page.evaluate(() => localStorage.clear());
  await choose(page, file);
  await expect(listed(page, /^You gain/)).toHaveText([/^PC: the career/]);
  await park.press('Import');
  await expect(news(page)).toContainText('Imported');

  await build.open('pc/career');
  await expect(build.button('Press memory 2 home')).toBeVisible();
  await build.press('Menu', 'New career', 'Start anew');
  await expect(build.button('Take the job')).toBeVisible();
  await page.goto('settings');
  await expect(spares).toHaveText([/^PC: the career/]);
  await park.press('Swap');
  await expect.poll(async () => (await stored(page))['pc.career']).toBe(JSON.parse(file.toString()).saves['pc.career']);

  await choose(page, fileOf({ 'pc.career': slot(readFileSync(fixture('pc-career-version-1.bin'), 'base64url')) }));
  await expect(listed(page, /both are kept/)).toHaveText([/^PC: the career/]);
});

test('what cannot be merged is kept on both sides, and a spare can be put to use', async ({ page, yard }) => {
  const { park, rod } = yard;
  const draft = (name: string) => slot({ name, savedAt: 1, map: name });
  await rod.open();
  await rod.press(/^Engine/, 'Fit Blown V8');
  await page.goto('settings');
  await store(page, { 'park.draft.a': draft('Mine'), 'rod.lap': '{"vers' });
  const mine = await stored(page);
  const file = fileOf({
    'park.draft.a': draft('<b>Theirs</b>'),
    'rod.garage': pinnedSaves['rod.garage'],
    'rod.lap': pinnedSaves['rod.lap'],
    'rc.run.clock': slot('AAAA'),
  });

  await choose(page, file);
  await expect(listed(page, /both are kept/)).toHaveText([
    'Park: map draft, “<b>Theirs</b>”',
    'Rod: best lap, which cannot be read',
    'Rod: the car, 9 parts fitted, with Blown V8',
  ]);
  await expect(listed(page, /^Damaged/)).toHaveText(['RC: ghost in Beat the Clock']);
  await park.press('Import');
  const spare = page.getByRole('listitem').filter({ hasText: 'Rod: the car' });
  await expect(spare).toContainText(/9 parts.*In use: .*5 parts/);
  await expectToPassAxe(page, 'Spares');
  const merged = await stored(page);
  expect(merged).toMatchObject({ 'park.draft.a': mine['park.draft.a'], 'rod.garage': mine['rod.garage'] });
  expect(Object.values(merged)).toEqual(expect.arrayContaining([draft('<b>Theirs</b>'), slot('{"vers')]));
  await choose(page, file);
  await expect(news(page)).toContainText('All that is new in it is damaged');

  // What the other browser sends back after importing this one's file.
  await choose(
    page,
    fileOf({
      'park.draft.a': draft('<b>Theirs</b>'),
      'park.draft.a~': mine['park.draft.a'],
      'rod.garage': pinnedSaves['rod.garage'],
      'spare.rod.garage': slot(mine['rod.garage']),
    }),
  );
  await expect(news(page)).toContainText('already has everything');

  await spare.getByRole('button', { name: 'Delete' }).click();
  await expect(spare).toBeHidden();
  await park.press('Undo');
  await spare.getByRole('button', { name: 'Swap' }).click();
  await expect(spare).toContainText(/5 parts.*In use: .*9 parts/);
  await page.goto('./');
  await expect(yard.summaryOf('rod')).toHaveText('Ready to drive · best lap 25.48 s');
  await rod.open();
  expect((await rod.state()).code).toBe('1-62999904500c-b8362b-020');
});

test('an import that fills storage is undone', async ({ page, park }) => {
  const draft = (megabytes: number) => slot({ name: 'Large', savedAt: 1, map: 'x'.repeat(megabytes * 1e6) });
  const mine = { 'park.draft.a': draft(2), 'cursors.completed': slot([1]) };
  await store(page, mine);
  await choose(page, fileOf({ 'cursors.completed': slot([2]), 'park.draft.b': draft(1), 'park.draft.c': draft(3) }));
  await expect(page.getByRole('dialog')).toBeVisible();
  await park.press('Import');
  await expect(news(page)).toContainText('nothing has changed. This browser’s storage is full');
  const sorted = (saves) => JSON.stringify(Object.entries(saves).sort());
  expect(sorted(await stored(page)) === sorted(mine)).toBe(true);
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
    [fileOf({ ...Array(5001).fill(sound) }), 'over 5000 saves'],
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
