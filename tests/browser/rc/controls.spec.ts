import { Fingers } from '../support/fingers.ts';
import { stepsPerSecond, test } from '../support/rc.ts';
import { expect, phone } from '../support/test.ts';

test.describe('on a phone', () => {
  test.use(phone(844, 390));

  test('touch works the menu, and touch, keys and one pad all drive the one car', async ({ page, rc }) => {
    await rc.open();
    const pad = await rc.plugIn();
    await rc.entry('Free Driving').tap();
    await expect(rc.dialog('Free Driving').getByRole('row', { name: 'Accelerate' })).toContainText('GoRTA');
    await rc.control('Start').tap();
    const { heading } = (await rc.state()).cars[0];

    const fingers = await Fingers.on(page);
    for (const name of ['Go', 'Steer right']) await fingers.touch(name);
    const [touched] = (await rc.wait(0.5)).cars;
    expect(touched.speed).toBeGreaterThan(1);
    expect(touched.heading).toBeLessThan(heading - 0.2);
    await fingers.cancelAll();

    const [keyed] = (await rc.hold(['KeyS'], 1)).cars;
    expect(keyed.speed).toBeLessThan(-1);
    await expect(rc.control('Go')).toBeHidden();

    await pad.hold('rt');
    await rc.wait(1);
    await pad.hold('rt', 0.24);
    await pad.lean(0.1);
    expect(await rc.wait(2)).toMatchObject({
      mode: 'free',
      cars: [{ speed: expect.closeTo(2.1, 1) }],
      panels: [{ steering: expect.closeTo(0, 2) }],
    });
  });
});

test('keys alone or a pad alone work the menu, where a locked challenge says what opens it', async ({ page, rc }) => {
  const type = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await rc.open();
  await expect(rc.menu.getByRole('button', { disabled: true })).toHaveText([
    /Stunt Run.*Win Beat the Clock/,
    /Treasure Hunt.*Win Stunt Run/,
    /Grand Finale.*Win Treasure Hunt/,
  ]);
  await type('ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
  await expect(rc.entry('Stunt Run')).toBeFocused();
  await type('ArrowUp', 'Enter');
  await expect(rc.dialog('Beat the Clock')).toContainText(/Drive 2 laps.*Handbrake\s*Space/);
  expect(await rc.wait(1)).toMatchObject({ screen: 'briefing', steps: 0 });
  await type('Escape');
  await expect(rc.entry('Beat the Clock')).toBeFocused();

  const pad = await rc.plugIn();
  await pad.tap('a', 'a');
  await rc.plugIn(1);
  expect(await rc.state()).toMatchObject({ screen: 'playing', mode: 'clock', views: 1 });
  await pad.tap('start');
  await expect(rc.dialog('Paused')).toBeVisible();
  await pad.tap('up', 'a', 'down', 'down', 'down', 'down', 'a');
  expect(await rc.state()).toMatchObject({ screen: 'playing', mode: 'together', views: 2 });
});

test('losing focus lets go of everything and pauses until Resume, with no time caught up', async ({ page, rc }) => {
  const [pad] = await rc.startWithPads([0], 'Beat the Clock');
  await page.keyboard.down('KeyW');
  await pad.hold('rt');
  const { steps, hash, clock, cars } = await rc.wait(1);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await rc.wait(20);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  expect(await rc.wait(1)).toMatchObject({ screen: 'paused', steps, hash, clock });

  await rc.press('Resume');
  // The key repeats and the trigger trembles, but neither has been pressed afresh.
  await page.keyboard.down('KeyW');
  await pad.hold('rt', 0.9);
  const resumed = await rc.wait(1);
  expect(resumed.steps).toBe(steps + stepsPerSecond);
  expect(resumed.cars[0].speed).toBeLessThan(cars[0].speed - 1);
});

test('a pad with an unknown layout gets no car until it is taught, which is needed only once', async ({ page, rc }) => {
  // Triggers that read 0 until first touched, and a hat switch, which rests outside an axis's range.
  const [brake, throttle, hat, hatAtRest] = [2, 3, 4, 9 / 7];
  const oddPad = { id: 'Odd pad', mapping: '', axes: [0, 0, 0, 0, hatAtRest] };
  await rc.startWithPads([0], 'Free Driving');
  let pad = await rc.plugIn(1, oddPad);
  await pad.hold('rt');
  expect(await rc.wait(1)).toMatchObject({ mode: 'free', cars: [{ speed: expect.closeTo(0, 2) }] });
  await pad.hold('rt', 0);
  await expect(page.getByText('Odd pad has no standard layout')).toBeVisible();
  await rc.wait(6);
  await expect(page.getByText('Odd pad has no standard layout')).toBeHidden();

  await rc.press('Menu', 'Teach its controls');
  const answer = async (prompt: string, move: (value: number) => Promise<unknown>, ...values: number[]) => {
    await expect(rc.dialog('Teach the controller').getByRole('heading')).toHaveText(prompt);
    for (const value of values) {
      await rc.frames(1);
      await move(value);
      await rc.frames(15);
    }
  };
  await answer('Accelerate', (value) => pad.lean(value, throttle), -0.9, 0.4, 1, 0.3, -1);
  await answer('Brake and reverse', (value) => pad.lean(value, brake), 1, -1);
  await answer('Steer left', (value) => pad.lean(value, hat), 5 / 7, hatAtRest);
  await answer('Steer right', (value) => pad.lean(value, hat), -3 / 7, hatAtRest);
  await answer('Handbrake', (value) => pad.hold('b', value), 1, 0);
  await answer('Recover', (value) => pad.hold('a', value), 1, 0);
  await answer('Pause', (value) => pad.hold('y', value), 1, 0);
  expect(await rc.seats()).toEqual({ P1: 0, P2: 1 });
  await pad.tap('y');
  expect((await rc.state()).screen).toBe('playing');

  await rc.open();
  pad = await rc.plugIn(0, oddPad);
  for (const value of [-3 / 7, hatAtRest]) {
    await pad.lean(value, hat);
    await rc.frames(2);
  }
  await expect(rc.entry('Free Driving')).toBeFocused();
  await pad.tap('b', 'b');
  expect(await rc.wait(1)).toMatchObject({ screen: 'playing', cars: [{ speed: expect.closeTo(0, 2) }] });
  await pad.lean(1, throttle);
  await pad.lean(5 / 7, hat);
  const { cars, panels } = await rc.wait(0.5);
  expect(cars[0].speed).toBeGreaterThan(1);
  expect(panels[0].steering).toBeLessThan(-0.9);

  // The button that asks for another lesson is not taken for its first answer.
  await pad.lean(-1, throttle);
  await pad.lean(hatAtRest, hat);
  await pad.tap('y');
  await rc.control('Teach pad again').focus();
  await pad.tap('b');
  await answer('Accelerate', (value) => pad.hold('rt', value), 1, 0);
  await answer('Brake and reverse', (value) => pad.hold('lt', value));
});

test('blocked access to controllers is explained, with an offer of single-player', async ({ page, rc }) => {
  await page.addInitScript(() => {
    navigator.getGamepads = () => {
      throw new DOMException('Disallowed by permissions policy', 'SecurityError');
    };
  });
  await rc.start('Local Multiplayer');
  await expect(page.getByRole('heading', { name: 'No access to controllers' })).toBeVisible();
  await rc.press('Single-player', 'Start');
  expect((await rc.hold(['KeyW'], 1)).cars[0].speed).toBeGreaterThan(3);
});
