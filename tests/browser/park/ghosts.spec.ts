import { readJson, fixture } from '../support/files.ts';
import { laneWith, thing } from '../support/maps.ts';
import { storedSave } from '../support/saves.ts';
import { expect, test } from '../support/test.ts';

test.describe('the ghost', () => {
  test('drives the best run again after a reload, from when the player sets off', async ({ park }) => {
    await park.startLevel('first');
    expect((await park.drive('1')).ghost).toBeUndefined();
    const best = await park.parkFor(3);
    await park.press('Replay');
    await park.parkFor(1);

    await park.open('park/play/first');
    await expect(park.dialog('Briefing')).toContainText(`The ghost scored ${best}.`);
    await park.press('Start');
    expect((await park.drive('120')).ghost.y).toBeCloseTo(0, 1);
    const { z, ghost } = await park.drive('5 W', '200 Space');
    expect(z).toBeLessThan(0.1);
    expect(ghost.y).toBeGreaterThan(5);
  });

  test('can be switched off, and stays off', async ({ park }) => {
    await park.startLevel('first');
    await park.parkFor(3);
    await park.press('Replay');
    expect((await park.drive('1')).ghost).toBeDefined();
    await park.press('Pause', 'Ghost');
    await park.startLevel('first');
    expect((await park.drive('1')).ghost).toBeUndefined();
  });

  test('that is damaged is ignored, and replaced by the next run', async ({ page, park }) => {
    await page.goto('./');
    await page.evaluate(() => localStorage.setItem('tinkeryard.park.run.first', '{"version":1,"data":"VFlSUA!"}'));
    await park.startLevel('first');
    const score = await park.parkFor(2);
    await park.open('park/play/first');
    await expect(park.dialog('Briefing')).toContainText(`The ghost scored ${score}.`);
  });
});

test.describe('Show me', () => {
  test('downloads the solver only when asked, parks, and earns nothing', async ({ page, context, park }) => {
    const fetched: string[] = [];
    context.on('request', (request) => fetched.push(request.url()));
    await park.startLevel('first');
    const mine = await park.drive('20 W');
    const save = await storedSave(page);
    expect(fetched.join()).not.toContain('solver');

    await park.press('Pause', 'Show me');
    await expect(park.dialog('Watching')).toBeVisible();
    expect(fetched.join()).toContain('solver');
    expect(await park.drive('270')).toMatchObject({ isWatching: true, phase: 'parked', impacts: 0 });
    await park.frames(120);
    await expect(park.dialog('Paused')).toBeVisible();
    expect((await park.state()).hash).toBe(mine.hash);
    expect(await storedSave(page)).toBe(save);
  });

  test('stops at Escape, and goes back to the briefing', async ({ page, park }) => {
    await park.open('park/play/first');
    await park.press('Show me');
    await expect(park.dialog('Watching')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(park.dialog('Briefing')).toBeVisible();
  });

  test('says where a map is blocked', async ({ park }) => {
    const bay = { x: 0, z: 14, width: 3, length: 5, heading: 0 };
    await park.startMap(
      laneWith({ bay, playableZone: { x: 0, z: 7, width: 5, length: 22 }, objects: [thing('fence', 0, 6)] }),
    );
    await park.press('Pause', 'Show me');
    await expect(park.dialog('Show me')).toContainText(/cannot be reached: the way is blocked near x .*, z [56]/);
  });

  test('leaves the page working during a long search, which can be abandoned', async ({ page, park }) => {
    const zone = { x: 0, z: 0, width: 90, length: 90 };
    const snug = { x: 20, z: 20, width: 2.5, length: 4.3, heading: 0 };
    const cars = [15.7, 24.3].map((z) => ({ ...thing('sedan', 20, z), id: `car-${z * 10}` }));
    await park.startMap(laneWith({ bay: snug, playableZone: zone, objects: cars }));
    await park.press('Pause');
    const [worker] = await Promise.all([page.waitForEvent('worker'), park.press('Show me')]);
    await Promise.all([worker.waitForEvent('close'), park.press('Back', 'Resume')]);
    expect((await park.drive('30 W')).speed).toBeGreaterThan(1);
  });

  test('says so if the solver cannot be downloaded', async ({ context, park, expectedErrors }) => {
    expectedErrors.push(/status of 404/);
    await context.route('**/solver*', (route) => route.fulfill({ status: 404 }));
    await park.open('park/play/first');
    await park.press('Show me');
    await expect(park.dialog('Show me')).toContainText('could not be downloaded');
  });
});

test('the result screen plays the attempt again, to the same end', async ({ park }) => {
  await park.startMap(readJson(fixture('campaign/levels/zebra.json')));
  await park.parkFor(3);
  const { hash } = await park.state();
  await park.press('Watch');
  expect((await park.drive('60')).phase).toBe('playing');
  expect(await park.drive('170')).toMatchObject({ isWatching: true, hash });
  await park.frames(120);
  await expect(park.dialog('Parked!')).toBeVisible();
});
