import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';

import { watchDownloadTypes } from '../support/downloads.ts';
import { fixture, fromRoot, readJson } from '../support/files.ts';
import { laneWith, thing } from '../support/maps.ts';
import type { Park } from '../support/park.ts';
import { expect, test } from '../support/test.ts';

const linkOf = (park: Park) => park.page.getByRole('textbox', { name: 'Link' }).inputValue();
const fragmentOf = (bytes: Buffer) => `park/free#${deflateSync(bytes).toString('base64url')}`;
const scatteredFences = (length: number) =>
  Array.from({ length }, (_, id) => ({ ...thing('fence', 30 + Math.sin(id), 30 * Math.cos(id)), id: `${id}` }));

test('a link carries the map and a run to beat, and the server sees neither', async ({ page, context, park }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await park.startMap(laneWith({ name: '<b>Café</b> 🚗' }));
  const score = await park.parkFor(3);
  await park.press('Share', 'Copy link');
  await expect(park.dialog('Share')).toContainText('Copied.');
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await page.goto('about:blank');
  const [request] = await Promise.all([page.waitForRequest(/park\/free/), page.goto(link)]);
  expect(request.url()).toMatch(/park\/free$/);
  await expect(park.dialog('Briefing').getByRole('heading')).toHaveText('<b>Café</b> 🚗');
  await expect(park.dialog('Briefing')).toContainText(`The ghost scored ${score}.`);
  await park.press('Start');
  expect((await park.drive('5 W', '200 Space')).ghost.y).toBeGreaterThan(5);
  await park.drive('100 W', '110 Space');
  await expect(park.figure('Ghost')).toHaveText(`${score}`);
});

test('a link from the pause menu has only the map, and Other maps leaves it', async ({ page, park }) => {
  await park.startLevel('first');
  await park.press('Pause', 'Share');
  await page.goto(`${await linkOf(park)}”）。`);
  await expect(park.dialog('Briefing')).toContainText('First gear');
  await expect(park.dialog('Briefing')).not.toContainText('ghost');
  await park.press('Other maps');
  await expect(park.control('Open a map file')).toBeVisible();
  await page.goBack();
  await expect(park.dialog('Briefing')).toBeVisible();
});

test('a link made by the first release still opens, with its ghost', async ({ page, park }) => {
  await page.goto(`park/free#${readFileSync(fixture('link-version-1.txt'), 'utf8').trim()}`);
  await expect(park.dialog('Briefing')).toContainText(/Skittles.*The ghost scored 823/);
});

test('the fullest level fits in a chat message, and RC opens it too; a longer link says that it is', async ({
  page,
  park,
}) => {
  const level = readJson(fromRoot('content/park/levels/viewpoint.json'));
  await park.startMap(level);
  await park.press('Pause', 'Share');
  await expect(park.dialog('Share')).toContainText('It is all in the link.');
  const link = await linkOf(park);
  expect(link.length).toBeLessThan(2000);
  await page.goto(`${link.replace('park/free', 'rc/towns?quality=low')}),`);
  await expect(page.getByText(level.name).first()).toBeVisible();
  await expect(park.control('Another map')).toBeVisible();

  await park.startMap(laneWith({ objects: scatteredFences(120) }));
  await park.press('Pause', 'Share');
  await expect(park.dialog('Share')).toContainText(/Its link has \d,\d{3} characters, and Discord allows 2,000/);
  await expect(park.control('Copy link')).toBeVisible();
  await expect(park.control('Save file')).toBeVisible();
});

test('a map too large for a link is offered as a file, which opens under any name', async ({ page, park }) => {
  await park.startMap(laneWith({ name: '駐車場: Café?', objects: scatteredFences(900) }));
  const types = await watchDownloadTypes(page);
  const score = await park.parkFor(3);
  await park.press('Share');
  await expect(park.dialog('Share')).toContainText('too large for a link');
  await expect(park.control('Copy link')).toHaveCount(0);
  const [download] = await Promise.all([page.waitForEvent('download'), park.press('Save file')]);
  expect([download.suggestedFilename(), await types.jsonValue()]).toEqual([
    '駐車場- Café.park',
    ['application/octet-stream'],
  ]);
  await park.open('park/free');
  await expect(page.locator('input[type=file]')).not.toHaveAttribute('accept');
  const file = { name: 'map.park.txt', mimeType: 'text/plain', buffer: readFileSync(await download.path()) };
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(park.dialog('Briefing')).toContainText(`The ghost scored ${score}.`);
});

test('a damaged, oversized or newer link says so, and the page goes on working', async ({ page, park }) => {
  await park.startLevel('first');
  await park.press('Pause', 'Share');
  const link = await linkOf(park);
  for (const [address, message] of [
    [link.slice(0, -20), 'damaged or cut short'],
    [`${link.slice(0, -30)}AAAAAAAA${link.slice(-22)}`, 'damaged or cut short'],
    ['park/free#%%%', 'damaged or cut short'],
    [fragmentOf(Buffer.alloc(200_000_000)), '3,000,000 bytes'],
    [fragmentOf(Buffer.from([4])), 'format 4'],
    ['park/free#BAAA', 'format 4'],
    [fragmentOf(Buffer.from('\x01\x02{}\x00')), 'schemaVersion is missing'],
  ]) {
    await page.goto('about:blank');
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await park.press('First gear', 'Start');
});
