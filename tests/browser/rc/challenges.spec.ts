import { join } from 'node:path';

import { expectToPassAxe } from '../support/axe.ts';
import { readJson } from '../support/files.ts';
import { breakStorage } from '../support/mishaps.ts';
import { driveAlong, twoLaps } from '../support/rc-pilot.ts';
import { gap, stepsPerSecond, test } from '../support/rc.ts';
import { expect } from '../support/test.ts';

test('a win unlocks the next challenge, and its best, ghost and summary outlast the page', async ({ page, rc }) => {
  const [pad] = await rc.startWithPads([0], 'Beat the Clock');
  expect((await rc.state()).ghost).toBeUndefined();
  await driveAlong(pad, twoLaps.slice(0, 3));
  const atFirstStar = await rc.state();
  await expect(rc.view('P1')).toContainText(/Lap 1 \/ 2.*Star 1 of 8 \+10 s/);
  await expect(page.getByRole('timer')).toHaveText(/^0:2\d$/);
  await expect(page.getByRole('img', { name: 'To the next star' })).toBeVisible();
  await driveAlong(pad, twoLaps.slice(3));
  await expect(rc.dialog('You win!')).toContainText('Stunt Run unlocked');
  const time = await rc.figure('Time').textContent();
  await expectToPassAxe(page, 'Win');

  await page.goto('./');
  await expect(page.locator('[data-game=rc]')).toContainText('1 of 4 challenges won');
  await rc.open();
  await expect(rc.entry('Beat the Clock')).toContainText(`Best ${time}`);
  await expect(rc.menu.getByRole('button', { disabled: true })).toHaveText([/^Treasure Hunt/, /^Grand Finale/]);
  await rc.choose('Beat the Clock');
  await rc.frames(atFirstStar.steps, { hertz: stepsPerSecond });
  expect(gap((await rc.state()).ghost, atFirstStar.cars[0].place)).toBeLessThan(0.3);
});

test('a loss says how far the player got and stays, and a throttle held through Retry goes at Go', async ({ rc }) => {
  const [pad] = await rc.startWithPads([0], 'Beat the Clock');
  await driveAlong(pad, twoLaps.slice(0, 3));
  const { steps } = await rc.state();
  expect(await rc.wait(29.3 - steps / stepsPerSecond)).toMatchObject({
    screen: 'playing',
    clock: '0:01',
    isUrgent: true,
  });
  await pad.hold('rt');
  await rc.wait(0.6);
  // Someone who is still driving has not chosen anything.
  await pad.tap('b', 'left', 'a');
  await expect(rc.dialog('Time’s up')).toBeVisible();
  const stopped = await rc.wait(2);
  expect(Math.abs(stopped.cars[0].speed)).toBeLessThan(0.1);
  expect(gap((await rc.wait(1)).cars[0].eye, stopped.cars[0].eye), 'the camera circles').toBeGreaterThan(0.3);

  await rc.wait(10);
  await expect(rc.figure('Stars')).toHaveText('1 of 16');
  await expect(rc.dialog('Time’s up')).not.toContainText(/\d:\d\d/);

  await rc.press('Retry');
  expect(await rc.wait(2.9)).toMatchObject({ screen: 'playing', banner: '1', clock: '0:20', steps: 0 });
  expect(await rc.wait(0.6)).toMatchObject({ banner: 'Go!', cars: [{ speed: expect.closeTo(2, 0) }] });
  await pad.hold('rt', 0);
  await rc.wait(19.6);
  await rc.wait(1);
  await pad.tap('b');
  await expect(rc.entry('Beat the Clock')).toContainText('Not won yet');
});

test('with storage forbidden a win still counts, and is not shown as saved', async ({ page, rc }) => {
  await breakStorage(page, 'forbidden');
  const [pad] = await rc.startWithPads([0], 'Beat the Clock');
  await driveAlong(pad, twoLaps);
  await expect(rc.dialog('You win!')).toContainText('could not store your result');
  await rc.press('Retry');
  expect((await rc.wait(4)).ghost).toBeDefined();
  await rc.press('Menu', 'Return to menu');
  await rc.choose('Stunt Run');
  await expect(rc.view('P1')).toContainText('0 / 2,500');
});

test('a best, a ghost and a taught pad that the first release stored still work', async ({ page, rc }) => {
  // Never regenerate it: players have storage like this.
  const stored = readJson(join(import.meta.dirname, '../../fixtures/rc/storage-version-1.json'));
  await page.addInitScript((stored) => void Object.assign(localStorage, stored), stored);
  await rc.open();
  await expect(rc.entry('Beat the Clock')).toContainText('Best 1:38.42');
  await expect(rc.entry('Stunt Run')).toBeEnabled();
  const pad = await rc.plugIn(0, { id: 'Odd pad', mapping: '', axes: [0, 0, -1, -1, 9 / 7] });
  await rc.choose('Beat the Clock');
  await pad.lean(1, 3);
  const { cars, ghost } = await rc.wait(2);
  expect(cars[0].speed).toBeGreaterThan(7);
  expect(ghost.x).toBeGreaterThan(-22);
});

test('a race and a hunt each count down, rank the players, and name a winner until it is dismissed', async ({
  page,
  rc,
}) => {
  const [first, second] = await rc.startWithPads([0, 1], 'Checkpoint Race');
  const banner = page.locator('.banner');
  await second.hold('rt');
  await expect(banner).toContainText(/^3.*2 laps/);
  expect(await rc.wait(2)).toMatchObject({ banner: '1', cars: [{}, { speed: expect.closeTo(0, 1) }] });
  await rc.wait(1);
  await expect(banner).toHaveText('Go!');
  await driveAlong(second, twoLaps.slice(0, 3));
  await expect(page.locator('.standing')).toHaveText(['2nd', '1st']);
  await driveAlong(second, twoLaps.slice(3));
  await rc.wait(7);
  await expect(rc.dialog('P2 wins!')).toContainText(/1st: P2\d:\d\d\.\d\d2nd: P10 of 16 stars/);
  await expectToPassAxe(page, 'Race result');
  await rc.press('Roam freely');
  expect(await rc.state()).toMatchObject({ mode: 'together', banner: '', views: 2 });

  await rc.press('Menu', 'Prize Hunt');
  await expect(banner).toContainText(/^3.*most prize boxes/);
  await rc.wait(3);
  await expect(page.getByRole('timer')).toHaveText('2:00');
  await driveAlong(
    first,
    [
      [-18, 34.6],
      [-8, 34.6],
    ],
    { speed: 4, reach: 1 },
  );
  await expect(rc.view('P1')).toContainText(/1st[1-9] prizes/);
  await expect(rc.view('P2')).toContainText('P20 prizes');
  await expect(rc.view('P2').getByRole('img', { name: 'To the nearest prize' })).toBeVisible();
  await rc.wait(117);
  await expect(rc.dialog('P1 wins!')).toContainText('P20 prizes');
});
