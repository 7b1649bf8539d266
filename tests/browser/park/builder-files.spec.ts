import { existsSync, readFileSync } from 'node:fs';

import { expect, test } from '../support/builder.ts';
import { fromRoot, readJson } from '../support/files.ts';
import { laneWith } from '../support/maps.ts';

const withKeysReversed = (_key: string, value: unknown) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test("Park Master's maps survive import and export, also as other editors resave them", async ({ builder }) => {
  const folder = fromRoot('../shared/data/park/maps');
  test.skip(!existsSync(folder), "Park Master's maps are not part of this repository.");
  await builder.open();
  for (const name of ['001-intro-1', '004-courtyard', '005-firstday-1']) {
    const map = readJson(`${folder}/${name}.json`);
    await builder.press('Reset map');
    await builder.import(readFileSync(`${folder}/${name}.json`));
    expect(await builder.exported(), name).toEqual(map);

    const renamed = { ...map, name: 'Café Zoë – 駐車場' };
    const resaved = JSON.stringify(renamed, withKeysReversed, '\t').replaceAll('\n', '\r\n');
    await builder.import(Buffer.from(`\uFEFF${resaved}\r\n`));
    expect(await builder.exported(), `${name}, resaved`).toEqual(renamed);
  }
});

test('a bad file changes nothing, and a good one, chosen or dropped, is one step', async ({ page, builder }) => {
  await builder.openEmptyLot();
  await builder.place('Van', [0, 0]);
  const mine = await builder.map();
  const stored = await builder.storage();
  const refusals: [object, RegExp][] = [
    [Buffer.from('{\n  "id": oops }'), /line 2, column \d+/],
    [laneWith({ timeLimit: '90' }), /timeLimit/],
    [Buffer.from(JSON.stringify(laneWith({ name: 'Café' })), 'latin1'), /UTF-8/],
    [Buffer.from(`\uFEFF${JSON.stringify(laneWith())}`, 'utf16le'), /UTF-(8|16)/],
    [Buffer.alloc(2_000_001, ' '), /2,?000,?000 bytes/],
  ];
  for (const [file, reason] of refusals) {
    await builder.import(file);
    await expect(builder.status).toContainText('map.json was not imported.');
    await expect(builder.status).toContainText(reason);
  }
  expect(await builder.state()).toMatchObject({ map: mine, selection: { ids: ['van-1'] } });
  expect(await builder.storage()).toEqual(stored);

  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], 'lane.json'));
    return dropped;
  }, JSON.stringify(laneWith()));
  const replacements: [() => Promise<unknown>, string][] = [
    [() => builder.import(laneWith()), 'First gear'],
    [() => builder.canvas.dispatchEvent('drop', { dataTransfer }), 'First gear'],
    [() => builder.press('Load courtyard template'), 'The courtyard'],
    [() => builder.press('Reset map'), 'Untitled lot'],
  ];
  for (const [replace, name] of replacements) {
    await replace();
    await expect(builder.field('Level name')).toHaveValue(name);
    expect(await builder.selected()).toEqual([]);
    await builder.press('Undo');
    expect(await builder.map()).toEqual(mine);
  }

  await builder.field('Level name').fill('Half typ');
  await builder.canvas.dispatchEvent('drop', { dataTransfer });
  await expect(builder.field('Level name')).toHaveValue('First gear');
  await builder.press('Undo');
  await expect(builder.field('Level name')).toHaveValue('Half typ');
});

test('a share link plays, and opens in the builder beside the drafts there', async ({ page, park, builder }) => {
  await builder.openEmptyLot();
  await builder.enter('Level name', 'Sent');
  const sent = await builder.map();
  await builder.press('Share link');
  const link = await builder.field('Link').inputValue();
  await builder.press('Back');
  await builder.enter('Level name', 'Mine');

  await page.goto(link.replace('#', '?quality=low#'));
  await expect(park.dialog('Briefing')).toContainText('Sent');
  await park.press('Open in builder');
  await expect(builder.field('Level name')).toHaveValue('Sent');
  expect(await builder.map()).toEqual(sent);
  await builder.press('Drafts');
  await expect(builder.draftNames).toHaveText(['Sent', 'Mine']);
  await builder.press('Delete Sent', 'Close');

  const builderLink = link.replace('park/free', 'park/builder?quality=low');
  await page.goto(builderLink.slice(0, -20));
  await expect(builder.status).toHaveText('The shared map was not opened. It is damaged or cut short.');
  await expect(builder.field('Level name')).toHaveValue('Mine');
  await page.goto('about:blank');
  await page.goto(builderLink);
  await expect(builder.field('Level name')).toHaveValue('Sent');
  await expect(page).toHaveURL((url) => url.hash === '');
});
