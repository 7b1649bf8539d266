import { driveAlong, lieOnRoof, racingLine } from '../support/rc-pilot.ts';
import { gap, type State, stepsPerSecond, test } from '../support/rc.ts';
import { expect } from '../support/test.ts';

const rectangles = ({ panels }: State) => panels.map(({ left, top, width, height }) => [left, top, width, height]);
const moved = (before: State, after: State) =>
  after.cars.map((car, at) => gap(car.place, before.cars[at].place) > 0.05);

test('Free Driving splits for each pad that appears, and the first car drives on undisturbed', async ({ page, rc }) => {
  const lines: string[] = [];
  page.on('console', (message) => message.type() === 'info' && lines.push(message.text()));
  const [first] = await rc.startWithPads([2], 'Free Driving');
  await first.hold('rt');
  const alone = await rc.wait(1);
  expect(rectangles(alone)).toEqual([[0, 0, 1, 1]]);

  await rc.plugIn(0);
  const two = await rc.state();
  expect(await rc.seats()).toEqual({ P1: 2, P2: 0 });
  expect(two).toMatchObject({ mode: 'together', views: 2, steps: alone.steps });
  expect(rectangles(two)).toEqual([
    [0, 0, 1, 0.5],
    [0, 0.5, 1, 0.5],
  ]);
  expect(two.cars[0]).toEqual(alone.cars[0]);
  expect(lines).toEqual([
    '[controllers] connected: pad 2, "Test pad", standard layout',
    '[controllers] connected: pad 0, "Test pad", standard layout',
    '[multiplayer] started',
    '[multiplayer] P1 is driven by pad 2',
    '[multiplayer] P2 is driven by pad 0',
  ]);

  await rc.plugIn(1);
  expect((await rc.coloursDrawn()).map((colours) => colours > 30)).toEqual([true, true, true, false]);
  await expect(page.locator('.view.empty')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  expect(await page.locator('.view.empty').boundingBox()).toEqual({ x: 320, y: 200, width: 320, height: 200 });

  const last = await rc.plugIn(3);
  const four = await rc.wait(1);
  expect(four.views).toBe(4);
  expect(four.cars[0].speed).toBeGreaterThan(alone.cars[0].speed + 2);
  expect(four.steps - two.steps, 'world steps in a second').toBe(stepsPerSecond);
  for (const { eye, place } of four.cars) expect(gap(eye, place)).toBeLessThan(2);
  await expect(page.locator('.view.empty')).toBeHidden();
  await expect(page.locator('.badge')).toHaveText(['P1', 'P2', 'P3', 'P4']);

  await rc.unplug(last);
  expect(lines.slice(-2)).toEqual([
    '[controllers] disconnected: pad 3, "Test pad", standard layout',
    '[multiplayer] P4 has left with pad 3',
  ]);
});

test('a player keeps their own pad, label and colour as others come and go', async ({ page, rc }) => {
  const [first, second] = await rc.startWithPads([0, 3]);
  const before = await rc.state();
  await second.hold('rt');
  const after = await rc.hold(['KeyW'], 1);
  expect(moved(before, after)).toEqual([false, true]);

  const badge = rc.view('P2').locator('.badge');
  const colour = await badge.evaluate((element) => getComputedStyle(element).backgroundColor);
  const [red, green, blue] = colour.match(/\d+/g).map(Number);
  expect(blue).toBeGreaterThan(Math.max(red, green));
  await rc.unplug(first);
  expect(await rc.state()).toMatchObject({ screen: 'playing', mode: 'together', cars: [after.cars[1]] });
  expect(await rc.view('P2').boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await expect(badge).toHaveText('P2');
  await expect(badge).toHaveCSS('background-color', colour);

  await rc.unplug(second);
  await rc.press('Remove P2', 'Resume');
  await expect(page.getByRole('heading', { name: 'Connect a controller' })).toBeVisible();
  expect((await rc.wait(1)).cars).toEqual([]);
  await rc.plugIn(2);
  expect(await rc.seats()).toEqual({ P1: 2 });
  await expect(page.getByRole('heading', { name: 'Connect a controller' })).toBeHidden();
});

test('a fifth pad waits for a place, and a pad that takes another’s index gets a fresh car', async ({ rc }) => {
  const pads = await rc.startWithPads([0, 1, 2, 3, 6, 5]);
  const { cars: starts } = await rc.state();
  expect(await rc.seats()).toEqual({ P1: 0, P2: 1, P3: 2, P4: 3 });
  for (const pad of [pads[0], pads[2], pads[3]]) await pad.hold('rt');
  const { cars } = await rc.wait(1);

  await rc.unplug(pads[1]);
  expect(await rc.seats()).toEqual({ P1: 0, P2: 5, P3: 2, P4: 3 });
  const fresh = (player: number) => ({ speed: 0, place: { x: expect.closeTo(starts[player].place.x, 1) } });
  expect((await rc.state()).cars).toMatchObject([cars[0], fresh(1), cars[2], cars[3]]);

  await rc.plugIn(2, { id: 'Another make' });
  expect((await rc.state()).cars).toMatchObject([cars[0], fresh(1), fresh(2), cars[3]]);

  // Between two polls, and with the same name, so it is the same pad.
  await pads[3].unplug();
  await rc.plugIn(3);
  expect((await rc.state()).cars).toMatchObject([cars[0], fresh(1), fresh(2), cars[3]]);
  expect(await rc.seats()).toEqual({ P1: 0, P2: 5, P3: 2, P4: 3 });
});

test('a crash rumbles only the pads that are in it, and a car can leave in the middle of one', async ({ rc }) => {
  const [struck, striker, , bystander] = await rc.startWithPads([0, 1, 2, 3]);
  const before = await rc.state();
  await striker.hold('lt');
  await rc.wait(1.5);
  const { x, z } = before.cars[0].place;
  await driveAlong(striker, [[x, z]], { reach: 0.6 });
  for (let frame = 0; frame < 30 && (await struck.rumbles()).length === 0; ++frame) await rc.frames(1);
  expect(await struck.rumbles()).toHaveLength(1);
  expect(await striker.rumbles()).toHaveLength(1);
  expect(await bystander.rumbles()).toEqual([]);

  await rc.unplug(striker);
  await rc.press('Menu', 'Remove P2', 'Resume');
  const left = await rc.wait(3);
  expect(left.bodies).toBe(before.bodies - 1);
  for (const pad of [struck, bystander]) await pad.hold('rt');
  expect(moved(left, await rc.wait(0.5))).toEqual([true, false, true]);
});

test('a car on its roof or out of the level recovers alone, and a marker shows through walls', async ({ rc }) => {
  const [, far, flipped, falling] = await rc.startWithPads([0, 1, 2, 3]);
  const atStart = await rc.state();
  expect(await lieOnRoof(flipped)).toBeCloseTo(4, 0);
  const righted = await rc.wait(1.5);
  expect(righted.cars[2].wheelsOnGround).toBe(4);
  expect(moved(atStart, righted)).toEqual([false, false, true, false]);

  await driveAlong(far, racingLine.slice(0, 6));
  await driveAlong(
    far,
    [
      [43, 7],
      [45, 1],
    ],
    { speed: 2, reach: 1 },
  );
  await rc.wait(2);
  // The stockroom's wall is between them, and it is to the left of where P1 faces.
  const [view, marker] = [await rc.view('P1').boundingBox(), await rc.view('P1').getByText('P2').boundingBox()];
  expect(marker.height).toBeGreaterThan(12);
  expect(marker.x).toBeGreaterThan(0.2 * view.width);
  expect(marker.x + marker.width).toBeLessThan(0.5 * view.width);

  await driveAlong(falling, racingLine.slice(0, 7));
  await driveAlong(falling, [[43, -13.5]], { speed: 2, reach: 0.4 });
  const overHatch = await rc.state();
  const returned = await rc.wait(2);
  expect(moved(overHatch, returned)).toEqual([false, false, false, true]);
  expect(returned.cars[3]).toMatchObject({ wheelsOnGround: 4, place: { x: expect.closeTo(43, 0) } });
  expect(returned.cars[3].place.z).toBeGreaterThan(-12);
});

test('the keyboard can join from the pause menu, drives only its own car, stays through the menu, and can leave', async ({
  page,
  rc,
}) => {
  const [pad] = await rc.startWithPads([0]);
  await pad.tap('start');
  await rc.press('Add keyboard player', 'Resume');
  const before = await rc.wait(0.5);
  expect(moved(before, await rc.hold(['ArrowUp'], 1))).toEqual([false, true]);
  await rc.press('Menu', 'Return to menu');
  await rc.choose('Checkpoint Race');
  expect(await rc.seats()).toEqual({ P1: 0, P2: -1 });
  await page.keyboard.press('Escape');
  await rc.press('Remove keyboard player');
  expect(await rc.seats()).toEqual({ P1: 0 });
});

test('a pad that drops out keeps its race, at whatever index it comes back, and the last one pauses', async ({
  rc,
}) => {
  const [first, second] = await rc.startWithPads([0, 1], 'Checkpoint Race');
  await first.tap('x');
  await driveAlong(second, racingLine.slice(0, 3));
  await rc.unplug(second);
  expect((await rc.wait(4.5)).screen).toBe('playing');
  await expect(rc.view('P2')).toContainText('Controller disconnected. Seat held for 11 s');

  await rc.unplug(first);
  await expect(rc.dialog('Paused')).toContainText('Controller disconnected: P1, P2');
  await rc.wait(20);
  await rc.plugIn(0);
  const back = await rc.plugIn(3);
  await back.tap('start');
  expect(await rc.seats()).toEqual({ P1: 0, P2: 3 });
  expect(await rc.state()).toMatchObject({ screen: 'playing', mode: 'race', cars: [{}, { checkpoints: 1 }] });
  await expect(rc.view('P2')).not.toContainText('disconnected');
});

test('a split that nobody wanted is undone, by itself for a pad listed twice or else from the pause menu', async ({
  page,
  rc,
}) => {
  const [pad, twin] = await rc.startWithPads([0, 1], 'Free Driving');
  expect((await rc.state()).views).toBe(2);
  for (const value of [1, 0]) {
    for (const listing of [pad, twin]) await listing.hold('rt', value);
    await rc.frames(10);
  }
  expect(await rc.state()).toMatchObject({ screen: 'playing', mode: 'free', views: 1 });

  await rc.unplug(twin);
  const other = await rc.plugIn(2);
  await other.tap('x', 'start');
  await rc.frames(10);
  await other.tap('up', 'up', 'up');
  await expect(rc.control('Remove P2 (pad 3)')).toBeFocused();
  await other.tap('a', 'x');
  expect(await rc.state()).toMatchObject({ mode: 'free', views: 1 });
  await expect(rc.control('Add pad 3')).toBeFocused();
  await page.keyboard.press('Enter');
  expect(await rc.seats()).toEqual({ P1: 0, P2: 2 });
});
