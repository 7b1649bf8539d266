import { fieldWith, laneWith, thing } from '../support/maps.ts';
import { expect, test } from '../support/test.ts';

test('hitting a van costs points once, and again only after backing off', async ({ page, park }) => {
  await park.freezeTimers();
  await park.startMap(fieldWith(thing('van', 0, 6)));
  const label = page.getByText('Hit −25');
  const { impacts, score, secondsLeft } = await park.drive('180 W');
  expect(impacts).toBe(1);
  expect(score).toBe(Math.round((1000 * secondsLeft) / 600) - 25);
  await expect(page.getByRole('group', { name: 'Score' })).toHaveText(`Score${score}`);

  await page.clock.runFor(640);
  await expect(label).toBeVisible();
  await page.clock.runFor(20);
  await expect(label).toBeHidden();

  await park.drive('40 S', '90 W');
  await expect(page.getByRole('group', { name: 'Impacts' })).toHaveText('Impacts2');
  await expect(label).toBeVisible();
});

test('a cone is a bump, and restarting puts it back and clears the attempt', async ({ page, park }) => {
  await park.freezeTimers();
  await park.startMap(fieldWith(thing('cone', 0, 5, 'dynamic')));
  const fresh = await park.state();
  const first = await park.drive('120 W');
  expect(first.z).toBeGreaterThan(6);
  await expect(page.getByText('Bump −10').first()).toBeVisible();

  await park.press('Restart');
  expect(await park.state()).toMatchObject({ phase: 'playing', z: 0, impacts: 0, score: 1000, hash: fresh.hash });
  await expect(page.getByText('Bump −10')).toHaveCount(0);
  await expect(page.getByRole('timer')).toHaveText('10:00');
  expect(await park.drive('120 W')).toMatchObject({ impacts: first.impacts, hash: first.hash });
});

test('hints and the meter lead the player into the bay', async ({ page, park }) => {
  const meter = page.getByRole('progressbar', { name: 'Parking' });
  await park.startLevel('first');
  await expect(page.getByText('Drive to start the clock')).toBeVisible();
  await park.drive('20 W');
  await expect(page.getByText('Find the green bay')).toBeVisible();
  await expect(meter).toBeHidden();

  await park.drive('40 W');
  await expect(meter).toHaveText('Move fully inside');
  const place = await meter.boundingBox();
  await park.drive('40 W', '10 Space');
  await expect(meter).toHaveText('Brake and hold still');
  await park.drive('55 Space');
  await expect(meter).toHaveText('Hold still');
  await expect(meter).toHaveAttribute('aria-valuenow', /^[45]\d$/);
  expect(await meter.boundingBox()).toEqual(place);

  await park.drive('10 W');
  await expect(meter).toHaveAttribute('aria-valuenow', '0');
  await park.drive('120 W');
  await expect(meter).toBeHidden();
});

test('a car that faces the wrong way is told so, and does not park', async ({ page, park }) => {
  await park.startMap(laneWith({ bay: { x: 0, z: 7, width: 5, length: 8, heading: 180 } }));
  expect((await park.drive('100 W', '200 Space')).phase).toBe('playing');
  await expect(page.getByRole('progressbar')).toHaveText('Face the arrow');
});

test('an arrow at the edge points to the bay while it is out of sight', async ({ page, park }) => {
  const pointer = page.getByRole('img', { name: 'The bay is this way' });
  await park.startMap(laneWith({ bay: { x: 0, z: 50, width: 5, length: 8, heading: 0 } }));
  await park.frames(1);
  await expect(pointer).toBeHidden();
  await park.frames(120);
  await expect(pointer).toBeInViewport({ ratio: 1 });
  // From the camera, +Z runs down and to the left.
  const { x, y } = await pointer.boundingBox();
  expect(x).toBeLessThan(500);
  expect(y).toBeGreaterThan(450);
  await park.drive('480 W');
  await expect(pointer).toBeHidden();
});

test('what hides the car fades until the car is out from behind it', async ({ park }) => {
  await park.startMap(fieldWith({ ...thing('tree', 2, 2.2), body: undefined }));
  expect((await park.drive('30')).fadedThings).toBe(1);
  expect((await park.drive('180 W')).fadedThings).toBe(0);
});

test('the clock turns urgent at 15 seconds, and running out ends the attempt', async ({ page, park }) => {
  const clock = page.getByRole('timer');
  await park.startLevel('first');
  await park.drive('300');
  await expect(clock).toHaveText('00:20');
  await park.drive('5 W', '290');
  await expect(clock).toHaveText('00:16');
  await expect(clock).not.toHaveClass(/urgent/);
  await park.drive('10');
  await expect(clock).toHaveText('00:15');
  await expect(clock).toHaveClass(/urgent/);

  await park.drive('900');
  await expect(park.dialog("Time's up").getByText('0 points', { exact: true })).toBeVisible();
  await expect(park.dialog("Time's up").getByRole('img', { name: '0 of 3 stars' })).toBeVisible();
  await expect(park.control('Next level')).toBeHidden();
  await park.press('Retry');
  expect(await park.state()).toMatchObject({ phase: 'playing', secondsLeft: 20 });
});

test('the first level names the controls, until the player has parked', async ({ page, park }) => {
  await park.startLevel('first');
  await expect(page.getByText('Hold W to go forward')).toBeVisible();
  await park.drive('20 W');
  await expect(page.getByText('Move the mouse left or right to steer')).toBeVisible();
  await park.press('Restart');
  await park.parkFor(3);
  await park.press('Replay');
  await expect(page.getByText('Drive to start the clock')).toBeVisible();
  await expect(page.getByText('Hold W to go forward')).toBeHidden();
});
