import { laneWith, thing } from '../support/maps.ts';
import { storedSave } from '../support/saves.ts';
import { expect, test } from '../support/test.ts';

test.beforeEach(({ park }) => park.open('park/free'));

test('a bad map is refused with its field or limit, and a good one still opens', async ({ page, park }) => {
  const cones = Array.from({ length: 2001 }, (_, index) => ({ ...thing('cone', 9, 9, 'dynamic'), id: `c${index}` }));
  const refusals: [object, RegExp][] = [
    [Buffer.from('{\n  "id": oops }'), /line 2, column \d+/],
    [Buffer.from([0xff, 0xfe, 0, 1]), /line 1/],
    [[], /object/],
    [laneWith({ timeLimit: '90' }), /timeLimit/],
    [laneWith({ objects: [{ ...thing('van', 9, 9), heading: 400 }] }), /objects\[0\]\.heading/],
    [laneWith({ objects: cones }), /2,?000/],
    [Buffer.alloc(30_000_000, ' '), /2,?000,?000 bytes/],
    [Buffer.from('['.repeat(500_000)), /32/],
  ];
  for (const [map, reason] of refusals) {
    await park.chooseMap(map);
    await expect(page.getByRole('alert')).toHaveText(reason);
  }
  await park.chooseMap(laneWith());
  await park.press('Start');
  await park.parkFor(3);
});

test("HTML in a map's name stays text", async ({ page, park }) => {
  const name = '<img src=x> & <b>bold</b>';
  await park.chooseMap(laneWith({ name, challenge: name }));
  await expect(park.dialog('Briefing').getByRole('heading')).toHaveText(name);
  await park.press('Start');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(page.locator('img, b')).toHaveCount(0);
});

test('any vehicle that fits the bay can be chosen', async ({ page, park }) => {
  await park.chooseMap(laneWith({ bay: { x: 0, z: 7, width: 3, length: 4.3, heading: 0 } }));
  const vehicles = page.getByRole('group', { name: 'Vehicle' }).getByRole('button');
  await expect(vehicles).toHaveText(['Sedan', 'Sports hatchback', 'Sports sedan', 'Your rod']);
  await park.press('Sports hatchback');
  await expect(park.control('Sports hatchback')).toHaveAttribute('aria-pressed', 'true');
  await park.press('Start');
  // The sedan's nose would be over the line by now; the hatchback is shorter.
  const { z, parking } = await park.drive('73 W');
  expect(z + 4.2 / 2).toBeGreaterThan(7 - 4.3 / 2);
  expect(parking).toBe('away');
});

test('only unlocked levels are offered, and parking in one saves no record', async ({ page, park }) => {
  await expect(page.locator('.free-levels button')).toHaveText(['First gear', 'Second thoughts', 'Third time lucky']);
  await park.press('First gear', 'Start');
  await park.parkFor(3);
  await expect(park.figure('Best')).toBeHidden();
  expect(JSON.parse(await storedSave(page)).data.records).toEqual([]);
  await park.press('Other maps', 'Back to the title screen');
  await expect(park.control(/Play campaign/)).toContainText('0/5 cleared');
});

test('Escape leaves a briefing for the chooser, as it does in the campaign', async ({ page, park }) => {
  await park.press('First gear');
  await expect(park.control('Start')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(park.control('Open a map file')).toBeVisible();
});
