import createTrackCheck from '#wasm/track_check.js';
import { orThrow } from '#web/shell/loading.ts';

import { startInNode } from '../../../tools/park-module.ts';
import { spyOnSound } from '../support/rc-spies.ts';
import { chooseMode, openTracks } from '../support/rc-tracks.ts';
import { type Rc, test } from '../support/rc.ts';
import { expect } from '../support/test.ts';

test.use({ viewport: { width: 480, height: 400 } });

/** Its first straight is plastic, and then carpet, sand and a boost pad. */
const stripFor = (car: string) => ({
  format: 'tinkeryard-rc-track',
  version: 1,
  name: 'Test strip',
  venue: 'shop',
  car,
  points: [
    { at: [-36, 0, 0], heading: 90 },
    { at: [-22, 0, 0], heading: 90, surface: 'carpet' },
    { at: [-12, 0, 0], heading: 90, surface: 'sand' },
    { at: [-2, 0, 0], heading: 90, piece: 'boost' },
    { at: [8, 0, 0], heading: 90 },
    { at: [8, 0, 16], heading: -90 },
    { at: [-36, 0, 16], heading: -90 },
  ],
});

async function startTrial(rc: Rc, car: string) {
  const { checkTrack } = await startInNode(createTrackCheck, 'track_check');
  const { packed } = orThrow(checkTrack(JSON.stringify(stripFor(car))));
  // The query makes each car's address another page, where a new fragment alone would not.
  await openTracks(rc.page, `rc/shop?${car}#${Buffer.from(packed).toString('base64url')}`);
  await chooseMode(rc, 'Time Trial');
  await rc.press('Start');
  await rc.wait(3);
}

test('a track’s car has its own motor, each surface its own sound, and a pause ends them', async ({ page, rc }) => {
  const sound = await spyOnSound(page);
  const idleHertzOf = async (car: string) => {
    await startTrial(rc, car);
    // The motor, the skid and the ground, once the last has been fetched.
    await expect.poll(() => rc.frames(1).then(sound.channels)).toBe(3);
    return (await sound.hertz())[0];
  };
  const rollingHertzOn = async (surface: string) => {
    for (let tries = 0; tries < 40 && (await rc.state()).panels[0].surface !== surface; ++tries) await rc.wait(0.1);
    const { panels } = await rc.wait(0.1);
    expect([panels[0].surface, await sound.channels()]).toEqual([surface, 3]);
    return (await sound.hertz()).at(-1);
  };
  const truckHertz = await idleHertzOf('truck');
  expect(await idleHertzOf('formula')).toBeGreaterThan(4 * truckHertz);

  await page.keyboard.down('KeyW');
  expect(await rollingHertzOn('carpet')).toBeLessThan(300);
  expect(await rollingHertzOn('sand')).toBeGreaterThan(3000);
  const whooshHertz = 4200;
  expect(await sound.sweeps()).not.toContain(whooshHertz);
  await rollingHertzOn('boost');
  expect(await sound.sweeps()).toContain(whooshHertz);

  await page.keyboard.press('Escape');
  await rc.frames(1);
  expect(await sound.channels()).toBe(0);
});

test('a race goes on with the shop’s sounds if a track’s cannot be fetched', async ({ page, rc, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  const sound = await spyOnSound(page);
  await page.route('**/track-sounds-*.js', (route) => route.abort());
  await startTrial(rc, 'kart');
  await sound.started();
  const { panels } = await rc.hold(['KeyW'], 1);
  expect(panels[0].rollingMps).toBeGreaterThan(2);
  expect(await sound.channels()).toBe(2);
});
