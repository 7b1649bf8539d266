import { readFileSync } from 'node:fs';

import { type Builder, draftKeyPrefix, expect, test } from '../support/builder.ts';
import { fixture } from '../support/files.ts';
import { breakStorage } from '../support/mishaps.ts';

/** As the first release wrote it. Never regenerate it: players have drafts like this one. */
const versionOneDraft = readFileSync(fixture('draft-version-1.txt'), 'utf8');

async function expectDrafts(builder: Builder, names: string[]) {
  await builder.press('Drafts');
  await expect.poll(async () => (await builder.draftNames.allTextContents()).sort()).toEqual(names);
  await builder.press('Close');
}

test('leaving or reloading keeps every edit, even text that is half typed', async ({ page, park, builder }) => {
  await park.open('park');
  await park.press(/Map builder/);
  await expect(builder.field('Level name')).toHaveValue('The courtyard');
  await builder.press('Reset map');
  await builder.place('Van', [0, 0]);
  await builder.field('X').fill('3');
  await page.goBack();
  await expect(park.control(/Play campaign/)).toBeVisible();
  await page.goForward();
  await expect(builder.field('X')).toHaveValue('3');

  const map = await builder.map();
  await builder.field('Level name').fill('Half typ');
  await builder.reload();
  expect(await builder.map()).toEqual({ ...map, name: 'Half typ' });
  await expect(builder.saveState).toHaveText('Saved in this browser');
});

test('drafts are made, renamed, duplicated, deleted and brought back', async ({ page, builder }) => {
  const name = '<img src=x> & <b>bold</b>';
  await builder.open();
  await builder.press('Drafts', 'New draft');
  await builder.place('Van', [0, 0]);
  await builder.press('Drafts', 'Rename Untitled lot');
  await page.keyboard.type('Never mind');
  await builder.keys('Escape');
  await builder.press('Rename Untitled lot');
  await builder.enter('Draft name', name);
  await builder.press(`Duplicate ${name}`, `Delete ${name}`, 'Delete The courtyard');
  await expect(builder.draftNames).toHaveText([`${name} (copy)`]);
  await expect(page.locator('img, b')).toHaveCount(0);
  await page
    .getByRole('listitem')
    .filter({ hasText: `Deleted “${name}”` })
    .getByRole('button', { name: 'Undo' })
    .click();
  await builder.press('Close');
  await builder.place('Traffic cone', [8, 8]);

  await builder.reload();
  expect(Object.keys(await builder.props())).toEqual(['van-1', 'cone-1']);
  await builder.press('Drafts');
  await expect(builder.draftNames).toHaveText([`${name} (copy)`, name]);
  await builder.draftNames.last().click();
  await expect(builder.field('Level name')).toHaveValue(name);
  expect(Object.keys(await builder.props())).toEqual(['van-1']);
});

test('a draft saved by the first release still opens', async ({ builder }) => {
  await builder.storeDraft('1', versionOneDraft);
  await builder.open();
  await expect(builder.field('Level name')).toHaveValue('Corner café');
  expect(await builder.map()).toEqual(JSON.parse(JSON.parse(versionOneDraft).data.map));
});

for (const [kind, text, reason] of [
  ['cut short', versionOneDraft.slice(0, 200), 'damaged'],
  ['from a later release', versionOneDraft.replace('"version":1', '"version":2'), 'later release'],
  ['holding a bad map', versionOneDraft.replace('\\"van\\"', '\\"zeppelin\\"'), 'zeppelin'],
]) {
  test(`a draft ${kind} is explained, can be downloaded, and is never written over`, async ({ page, builder }) => {
    await builder.storeDraft('1', text);
    await builder.open();
    await expect(page.getByRole('alert')).toContainText(reason);
    await expect(builder.field('Level name')).toHaveValue('The courtyard');
    await builder.enter('Level name', 'Carrying on');
    const download = (await builder.download('Download it')).text;
    expect(download).toBe(reason === 'zeppelin' ? JSON.parse(text).data.map : text);
    await builder.press('Drafts');
    await expect(page.getByText('Cannot be read.')).toBeVisible();
    expect((await builder.storage())[`${draftKeyPrefix}1`]).toBe(text);
  });
}

test('full storage is admitted, leaving asks first, and saving resumes with room', async ({ page, builder }) => {
  await builder.openEmptyLot();
  await page.evaluate(() => {
    for (let size = 1 << 23, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler${count++}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await builder.place('Van', [0, 0]);
  await expect(builder.saveState).toHaveText('Not saved. Use Export JSON to keep this map.');
  expect((await builder.exported()).objects).toMatchObject([{ id: 'van-1' }]);
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();

  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith('filler')) localStorage.removeItem(key);
  });
  await builder.enter('X', '2');
  await expect(builder.saveState).toHaveText('Saved in this browser');
  await builder.reload();
  expect(await builder.props()).toEqual({ 'van-1': [2, 0] });
});

test('with storage forbidden, a map is still built, kept between screens and exported', async ({ page, builder }) => {
  await breakStorage(page, 'forbidden');
  await builder.openEmptyLot();
  await builder.place('Van', [0, 0]);
  await builder.press('Main menu', /Map builder/);
  await expect(builder.saveState).toContainText('Not saved.');
  expect((await builder.exported()).objects).toMatchObject([{ id: 'van-1' }]);
});

test("two tabs take in each other's edits, and a draft deleted in one lives on in the other", async ({ builder }) => {
  await builder.openEmptyLot();
  const second = await builder.openSecondTab();
  await second.place('Van', [0, 0]);
  await expect(builder.status).toContainText('another tab');
  await builder.place('Traffic cone', [8, 8]);
  await expect.poll(() => second.props()).toEqual({ 'van-1': [0, 0], 'cone-1': [8, 8] });

  await second.press('Drafts', 'Delete Untitled lot', 'Close');
  await expect(builder.status).toContainText('Another tab deleted this draft.');
  await expect(builder.saveState).toContainText('Not saved.');
  await builder.enter('Level name', 'Rescued');
  await expect(builder.saveState).toHaveText('Saved in this browser');
  await expectDrafts(second, ['Rescued', 'Untitled lot']);
});

test("a tab that slept through another's edit keeps both versions", async ({ page, builder }) => {
  await page.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
  await builder.openEmptyLot();
  const second = await builder.openSecondTab();
  await second.enter('Level name', 'Awake');
  await expect.poll(async () => Object.values(await builder.storage()).join()).toContain('Awake');
  await builder.enter('Level name', 'Asleep');
  await expect(builder.status).toContainText('your version is now a draft of its own');
  await expectDrafts(second, ['Asleep', 'Awake']);
  await expect(second.field('Level name')).toHaveValue('Awake');
});
