import { expectToPassAxe } from '../support/axe.ts';
import { gap, test } from '../support/rc.ts';
import { expect } from '../support/test.ts';

test('two play football in split screen, and go back to the shop in the same seats', async ({ page, rc }) => {
  const [orange, blue] = await rc.startWithPads([0, 1], 'Football');
  await expect(rc.view('P1')).toContainText('Aim for blue');
  await expect(rc.view('P2')).toContainText('Aim for orange');
  const goals = page.locator('.goals > span');
  await expect(goals).toHaveText(['Orange 0', 'Blue 0']);
  const { racers: starts } = await rc.wait(3);
  expect(Math.min(...(await rc.coloursDrawn()))).toBeGreaterThan(30);
  await expectToPassAxe(page, 'Football');

  // Blue gets out of the way, and Orange drives straight at the ball.
  await blue.lean(1);
  await blue.hold('rt');
  await rc.wait(0.4);
  await blue.lean(0);
  await orange.hold('rt');
  await expect.poll(async () => (await rc.wait(0.5)).banner, { intervals: [0] }).toBe('Goal!');
  await expect(goals).toHaveText(['Orange 1', 'Blue 0']);
  await expect(rc.view('P2')).toContainText('Orange scores');
  for (const pad of [orange, blue]) await pad.hold('rt', 0);
  const { banner, racers, ball } = await rc.wait(3);
  expect(banner).toBe('Ready');
  for (const racer of [0, 1]) expect(gap(racers[racer], starts[racer])).toBeLessThan(0.01);
  expect(gap(ball, { x: 0, z: 0 })).toBeLessThan(0.01);

  await rc.wait(180);
  await expect(rc.dialog('Orange wins!')).toContainText('Orange: P11 goalBlue: P20 goals');
  await rc.press('Roam freely');
  expect(await rc.wait(0.1)).toMatchObject({ mode: 'together', views: 2, ball: undefined });
  expect(await rc.seats()).toEqual({ P1: 0, P2: 1 });
  expect(Math.min(...(await rc.coloursDrawn()))).toBeGreaterThan(30);
});
