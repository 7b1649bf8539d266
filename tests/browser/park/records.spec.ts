import { breakStorage } from '../support/mishaps.ts';
import { Park } from '../support/park.ts';
import { recordOf, saveOf, saveWithBests, storedSave, storeSave, versionOneSave } from '../support/saves.ts';
import { expect, test } from '../support/test.ts';

const bests = (park: Park) => park.page.locator('.tile-best');
const notice = (park: Park) => park.page.getByText('only until you close this page');

test('the best score only rises, and survives a reload', async ({ page, park }) => {
  await park.startLevel('first');
  const middling = await park.parkFor(2);
  await park.press('Replay');
  await park.parkFor(1);
  await expect(park.figure('Best')).toHaveText(String(middling));
  await expect(page.getByText('New best')).toBeHidden();
  await park.press('Replay');
  const best = await park.parkFor(3);
  await expect(page.getByText('New best')).toBeVisible();
  await park.press('Replay');
  expect((await park.drive('5 W', '1200')).phase).toBe('timedOut');

  await park.open('park/campaign');
  await expect(bests(park)).toHaveText([String(best), 'New', 'New', 'Locked', 'Locked']);
  await expect(notice(park)).toBeHidden();
});

test('a save from the first release is still read', async ({ page, park }) => {
  await storeSave(page, versionOneSave);
  await park.open('park/campaign');
  await expect(bests(park)).toHaveText(['912', '450', '0', '300', 'New']);
});

test('changed levels lose their records, on the hub too, but unlocks stay', async ({ page, park }) => {
  await storeSave(page, saveWithBests({ first: 700 }));
  await park.startLevel('second');
  await park.parkFor(3);
  const { records, unlocked } = JSON.parse(await storedSave(page)).data;
  const outdated = records.map((record) => ({ ...record, fingerprint: '0123456789abcdef' }));
  await storeSave(page, saveOf(outdated, unlocked));
  await expect(page.getByText('2/5 cleared')).toBeVisible();

  await park.open('park/campaign');
  await expect(bests(park)).toHaveText(['New', 'New', 'New', 'New', 'New']);
  await park.open('./');
  await expect(page.getByText('0/5 cleared')).toBeVisible();
});

test('a tier that opens because the campaign changed is saved as open', async ({ page, park }) => {
  await storeSave(page, saveWithBests({ first: 700, second: 700 }));
  await park.open('park/campaign');
  await expect(bests(park)).toHaveText(['700', '700', 'New', 'New', 'New']);
  expect(JSON.parse(await storedSave(page)).data.unlocked).toContain('medium');
});

test('a bad entry is skipped alone', async ({ page, park }) => {
  const bad = [1001, -1, 2.5, '900', null].map((best) => recordOf('first', best));
  const unknown = { ...recordOf('first', 900), level: 'retired' };
  await storeSave(page, saveOf([...bad, unknown, null, recordOf('second', 450)], ['easy', 'impossible']));
  await park.open('park/campaign');
  await expect(bests(park)).toHaveText(['New', '450', 'New', 'Locked', 'Locked']);
  await expect(notice(park)).toBeHidden();
});

async function expectRecordsForThisPageOnly(park: Park) {
  await park.open('park');
  await expect(notice(park)).toBeVisible();
  await park.press(/Continue/, 'Start');
  await park.steerWith('Buttons');
  expect((await park.drive('60 D')).steering).toBeCloseTo(1, 1);
  await park.press('Restart');
  const score = await park.parkFor(3);
  await park.press('Level select');
  await expect(bests(park).first()).toHaveText(String(score));
  await expect(notice(park)).toBeVisible();
}

test('with storage forbidden, play goes on and the menu says what is lost', async ({ page, park }) => {
  await breakStorage(page, 'forbidden');
  await expectRecordsForThisPageOnly(park);
});

test('with storage full, play goes on and the menu says what is lost', async ({ page, park }) => {
  await park.open('./');
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
      } catch {
        // Half as much may still fit.
      }
    }
  });
  await expectRecordsForThisPageOnly(park);
  expect(await storedSave(page)).toBeNull();
});

for (const [kind, save] of Object.entries({
  'that is cut short': '{"version":1,"data":{"rec',
  'of the wrong shape': '{"version":1,"data":{"records":7}}',
  'from a later release': '{"version":2,"data":{"records":[],"unlocked":[]}}',
})) {
  test(`a save ${kind} is never written over`, async ({ page, park }) => {
    await storeSave(page, save);
    await expectRecordsForThisPageOnly(park);
    expect(await storedSave(page)).toBe(save);
  });
}

test("two tabs keep each other's records", async ({ context, park }) => {
  const other = new Park(await context.newPage());
  await park.startLevel('first');
  await other.startLevel('second');
  const scores = [await park.parkFor(3), await other.parkFor(2)];
  await park.press('Level select');
  await expect(bests(park)).toHaveText([...scores.map(String), 'New', 'Locked', 'Locked']);
  const { data } = JSON.parse(await storedSave(other.page));
  expect(data.records.map(({ best }) => best)).toEqual(scores);
});
