import { fieldWith } from '../support/maps.ts';
import { plugIn } from '../support/pads.ts';
import { expect, test } from '../support/test.ts';

test('triggers and stick drive in proportion, and unplugging pauses and lets go of both', async ({ page, park }) => {
  await park.startMap(fieldWith());
  const pad = await plugIn(page);
  await pad.lean(0.1);
  await pad.hold('rt', 0.525);
  const gentle = await park.drive('120');
  expect(gentle.speed).toBeCloseTo(3, 1);
  expect(gentle.steering).toBeCloseTo(0, 2);
  await expect(page.getByRole('list', { name: 'Controls' })).toContainText('RT');

  await pad.hold('rt', 0);
  await pad.hold('lt');
  await pad.lean(-1);
  const reversing = await park.drive('90');
  expect(reversing.speed).toBeCloseTo(-3, 1);
  expect(reversing.steering).toBeCloseTo(-1, 1);

  await pad.unplug();
  expect((await park.drive('1')).phase).toBe('paused');
  await park.press('Resume');
  const left = await park.drive('120');
  expect(left.speed).toBeCloseTo(0, 2);
  expect(left.steering).toBeCloseTo(0, 2);
});

test('Start pauses and resumes, a trigger held throughout still drives, and Y restarts', async ({ page, park }) => {
  await park.startMap(fieldWith());
  const pad = await plugIn(page);
  await pad.hold('rt');
  await park.frames(20);
  await pad.tap('start');
  await expect(park.dialog('Paused')).toBeVisible();
  await pad.tap('start');
  expect(await park.drive('120')).toMatchObject({ phase: 'playing', speed: expect.closeTo(6, 1) });
  await pad.hold('rt', 0);
  await pad.tap('y');
  expect(await park.state()).toMatchObject({ z: 0, clockStarted: false });
});

test('a pad alone gets from the title into a level and back', async ({ page, park }) => {
  await park.open('park');
  const pad = await plugIn(page);
  await pad.tap('down', 'down', 'a');
  await expect(page).toHaveTitle(/^Levels/);
  // Past Back, Recommended and the three filters.
  await pad.tap(...Array(7).fill('down'));
  await expect(park.tile('Second thoughts')).toBeFocused();
  await pad.tap('a');
  await expect(park.dialog('Briefing')).toContainText('Second thoughts');
  await pad.tap('a', 'start', 'b');
  await park.expectPhase('playing');
  await pad.tap('start', ...Array(8).fill('down'), 'a', 'b');
  await expect(park.control(/Play campaign/)).toBeVisible();
});

test('a pad with another layout does not drive, and the screen says why', async ({ page, park }) => {
  await park.startMap(fieldWith());
  const pad = await plugIn(page, { mapping: '' });
  await pad.hold('rt');
  expect((await park.drive('30')).speed).toBe(0);
  await expect(page.getByRole('status')).toContainText('no standard layout');
});
