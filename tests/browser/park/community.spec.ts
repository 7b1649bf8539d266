import { readFileSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';

import { expectToPassAxe } from '../support/axe.ts';
import { test } from '../support/community.ts';
import { fixture } from '../support/files.ts';
import { laneRun } from '../support/maps.ts';
import { expect } from '../support/test.ts';

const mapName = '<img src=x onerror=alert(1)> & "lane"';
const author = '<b>Ada</b>';

test('a map is built, parked and published; a friend finds it, beats its ghost and tops its board', async ({
  host,
  join,
  expectedErrors,
}) => {
  const [ada, bob] = [await join('ada'), await join('bob')];
  await ada.account.signInUnseen(host, '--display-name', author);
  await ada.builder.openEmptyLot();
  await ada.builder.enter('Level name', mapName);
  await ada.builder.drag([5, -5], [0, 3], [-5, 12]);
  await ada.builder.place('Traffic cone', [0, 8]);
  await ada.page.keyboard.press('Control+d');
  await ada.press('1 overlap');
  await expect(ada.page.getByRole('region', { name: 'Level validation' })).toContainText(/Overlap:.*"cone.*"cone/);
  await expect(ada.control('Test drive')).toBeEnabled();
  await ada.press('Publish');
  await expect(ada.dialog('Publish')).toContainText('are inside one another');
  await ada.press('Back', 'Undo', 'Publish');
  await expect(ada.dialog('Publish')).toContainText('Park this one in a test drive');
  await ada.press('Test drive', "Let's park");
  await ada.follow(laneRun(1));
  const { score: adasScore } = await ada.state();
  await ada.press('Back to builder', 'Publish', 'Publish');
  await expect(ada.dialog('Publish')).toContainText('Published');

  await bob.open('park/library');
  await bob.page.getByRole('searchbox').fill('no such map');
  await expect(bob.page.getByText('No map matches.')).toBeVisible();
  await bob.page.getByRole('searchbox').fill('ONERROR');
  const card = bob.page.getByRole('listitem');
  await expect(card).toContainText(`by ${author}`);
  await expect
    .poll(() => card.locator('img').evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBeGreaterThan(0);
  await expectToPassAxe(bob.page, 'library');
  await bob.press(mapName, 'Leaderboard');
  await expect.poll(() => bob.standings()).toEqual([['1', author, String(adasScore)]]);
  await expect(bob.dialog('Leaderboard')).toContainText(/Par \d+, by the solver in \d/);
  await expectToPassAxe(bob.page, 'leaderboard');
  await bob.press(`Race ${author}`);
  await expect(bob.dialog('Briefing')).toContainText(`${author} scored ${adasScore}`);
  await bob.press('Start');
  await bob.follow(laneRun(3).slice(0, 3));
  const { z, ghost } = await bob.state();
  expect(z).toBeGreaterThan(ghost.y + 2);
  await bob.follow(laneRun(3).slice(3));

  expectedErrors.push(/status of 401/);
  await bob.press('Leaderboard', /^Send this/);
  await expect(bob.control('Sign in')).toBeVisible();
  await bob.account.signInUnseen(host);
  await bob.page.reload();
  await bob.press('Leaderboard', 'Send my best run');
  await expect(bob.dialog('Leaderboard')).toContainText('You are number 1');
  await expect.poll(async () => (await bob.standings()).map(([, name]) => name)).toEqual(['bob', author]);

  await bob.press('Back', 'Open in builder');
  await expect(bob.builder.field('Level name')).toHaveValue(mapName);

  await bob.rc.open('rc/towns');
  await bob.page.getByLabel('A Park link').fill(new URL('../park/library#1', bob.page.url()).href);
  await bob.press('Open link');
  await expect(bob.page).toHaveURL(/rc\/towns\?.*library=1$/);
  await bob.page.reload();
  await expect(bob.rc.menu).toContainText(mapName);

  await ada.open('park/library');
  await ada.press(`Withdraw ${mapName}`, 'Withdraw');
  await expect(ada.page.getByText('Nobody has published')).toBeVisible();
  expectedErrors.push(/status of 404/);
  await bob.page.goto('park/library#1');
  await expect(bob.page.getByRole('heading', { name: 'The map did not open' })).toBeVisible();
});

test('a library from the first release is folded, and its last page can be emptied', async ({ host, join }) => {
  const ada = await join('ada');
  await ada.account.signInUnseen(host);
  await host.crash();
  const database = new DatabaseSync(`${host.data}/tinkeryard.db`);
  const insert = database.prepare(`INSERT INTO maps VALUES (NULL, 1, ?, ?, x'616461', 0, 0, 0, 0, ?, ?, 'park')`);
  const preview = '<svg xmlns="http://www.w3.org/2000/svg"/>';
  for (const name of ['zebra', 'Éclair', ...Array.from({ length: 11 }, (_, index) => `lane ${index}`)])
    insert.run(name, Buffer.from(name.toLowerCase()), preview, readFileSync(fixture('skittles.json'), 'utf8'));
  database.close();
  await host.restart();

  await ada.page.goto('park/library).');
  const names = ada.page.getByRole('listitem').getByRole('heading');
  await ada.press('By name');
  await expect(names.first()).toHaveText('Éclair');
  await ada.press('Next page', 'Withdraw zebra', 'Withdraw');
  await expect(names).toHaveCount(12);
  await ada.page.getByRole('searchbox').fill('eclair');
  await expect(names).toHaveText(['Éclair']);
});

test('an RC win is sent only when asked, and anyone can then race it', async ({ host, join }) => {
  const [ada, guest] = [await join('ada'), await join('guest')];
  await ada.account.signInUnseen(host);
  const data = readFileSync(fixture('rc/clock.replay')).toString('base64url');
  await ada.page.addInitScript(
    (data) => localStorage.setItem('tinkeryard.rc.run.clock', JSON.stringify({ version: 1, data })),
    data,
  );
  const asked: string[] = [];
  ada.page.on('request', (request) => request.url().includes('/api/') && asked.push(request.method()));
  await ada.rc.open();
  await ada.rc.entry('Beat the Clock').click();
  expect(asked).toEqual([]);
  await ada.press('Leaderboard');
  await expect(ada.dialog('Leaderboard')).toContainText('Nobody has entered');
  expect(asked).toEqual(['GET']);
  await ada.press('Send my best run');
  await expect
    .poll(() => ada.standings(), { timeout: 30_000 })
    .toEqual([['1', 'ada', expect.stringMatching(/^1:\d\d\.\d\d$/)]]);

  await guest.rc.open();
  await guest.rc.entry('Beat the Clock').click();
  await guest.press('Leaderboard', 'Race ada');
  await expect(guest.dialog('Beat the Clock')).toContainText('You are racing ada');
  await guest.press('Start');
  const { ghost, cars } = await guest.rc.wait(6);
  expect(ghost.x).toBeGreaterThan(cars[0].place.x + 10);
});
