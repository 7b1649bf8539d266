import { fieldWith } from './support/maps.ts';
import type { Park } from './support/park.ts';
import { expect, test } from './support/test.ts';

const button = { a: 0, b: 1, y: 3, lt: 6, rt: 7, start: 9, down: 13 };

/** No browser lets a test attach a real pad, so this stands in for what the page reads. */
async function plugIn(park: Park, mapping = 'standard') {
  const pad = await park.page.evaluateHandle((mapping) => {
    const pad = { index: 0, mapping, axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ value: 0 })) };
    Object.assign(navigator, { getGamepads: () => [pad, null] });
    dispatchEvent(new Event('gamepadconnected'));
    return pad;
  }, mapping);
  const hold = (name: keyof typeof button, value = 1) =>
    pad.evaluate(({ buttons }, [index, value]) => (buttons[index].value = value), [button[name], value]);
  return {
    hold,
    lean: (x: number) => pad.evaluate(({ axes }, x) => (axes[0] = x), x),
    unplug: () => park.page.evaluate(() => void Object.assign(navigator, { getGamepads: () => [null, null] })),
    async tap(...names: (keyof typeof button)[]) {
      for (const name of names) {
        for (const value of [1, 0]) {
          await hold(name, value);
          await park.frames(2);
        }
      }
    },
  };
}

test('triggers and stick drive in proportion, and unplugging lets go of both', async ({ page, park }) => {
  await park.startMap(fieldWith());
  const pad = await plugIn(park);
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
  const left = await park.drive('120');
  expect(left.speed).toBeCloseTo(0, 2);
  expect(left.steering).toBeCloseTo(0, 2);
});

test('Start pauses and resumes, a trigger held throughout needs a fresh press, and Y restarts', async ({ park }) => {
  await park.startMap(fieldWith());
  const pad = await plugIn(park);
  await pad.hold('rt');
  await park.frames(20);
  await pad.tap('start');
  await expect(park.dialog('Paused')).toBeVisible();
  await pad.tap('start');
  await pad.hold('rt', 0.9);
  expect(await park.drive('60')).toMatchObject({ phase: 'playing', speed: 0, clockStarted: true });
  await pad.tap('y');
  expect(await park.state()).toMatchObject({ z: 0, clockStarted: false });
});

test('a pad alone gets from the title into a level and back', async ({ page, park }) => {
  await park.open('park');
  const pad = await plugIn(park);
  await pad.tap('down', 'down', 'a');
  await expect(page).toHaveTitle(/^Levels/);
  // Past Back, Recommended and the three filters.
  await pad.tap(...Array(7).fill('down'));
  await expect(park.tile('Second thoughts')).toBeFocused();
  await pad.tap('a');
  await expect(park.dialog('Briefing')).toContainText('Second thoughts');
  await pad.tap('a', 'start', 'b');
  await park.expectPhase('playing');
  await pad.tap('start', ...Array(6).fill('down'), 'a', 'b');
  await expect(park.control(/Play campaign/)).toBeVisible();
});

test('a pad with another layout does not drive, and the screen says why', async ({ page, park }) => {
  await park.startMap(fieldWith());
  const pad = await plugIn(park, '');
  await pad.hold('rt');
  expect((await park.drive('30')).speed).toBe(0);
  await expect(page.getByRole('status')).toContainText('no standard layout');
});
