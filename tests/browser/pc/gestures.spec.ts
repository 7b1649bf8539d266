// The build game, played on the model alone.
import { Hand, fingerOn, mouseOn } from '../support/pc-hand.ts';
import { type Build, test } from '../support/pc.ts';
import { expect, phone } from '../support/test.ts';

/** It reloads after the first of each of those gestures. */
async function finishGuided(build: Build, hand: Hand, reloadsAfter: string[]) {
  const made = new Set<string>();
  let state = await hand.settle();
  while (!state.isPowered) {
    const { gesture, move } = state.wanted;
    const next = await hand.work(state.wanted);
    expect(workDone(next), `${gesture} for ${move.action} ${move.target}`).not.toEqual(workDone(state));
    state = next;
    if (reloadsAfter.includes(gesture) && !made.has(gesture)) {
      await build.reload();
      await build.load3d();
      state = await hand.settle();
      expect(workDone(state)).toEqual(workDone(next));
    }
    made.add(gesture);
  }
  expect([...made].sort().join(' ')).toBe('carry paste plug press screw swing tap tilt twist');
  await build.expectResult(3, 'no mistakes');
}

function workDone(state: Awaited<ReturnType<Hand['settle']>>) {
  const { fitted, loose, held, plugged, paste, cpuTurns, isLeverUp, isDriveTilted, isRearFlipped, starts } = state;
  return { fitted, loose, held, plugged, paste, cpuTurns, isLeverUp, isDriveTilted, isRearFlipped, starts };
}

test('Guided is finished with the mouse on the model alone, and a reload loses nothing', async ({ build, page }) => {
  await build.open('pc/build?quality=low');
  await build.load3d();
  await finishGuided(build, new Hand(page, mouseOn(page)), [
    'carry',
    'screw',
    'swing',
    'twist',
    'press',
    'tilt',
    'paste',
    'tap',
    'plug',
  ]);
});

test.describe('on a phone', () => {
  test.use(phone(390, 844));

  test('Guided is finished with one finger on the model alone, and a reload loses nothing', async ({ build, page }) => {
    await build.open('pc/build?quality=low');
    await build.load3d();
    await finishGuided(build, new Hand(page, await fingerOn(page)), ['tilt', 'plug']);
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  });

  test('a hold ends with no move when its touch is cancelled, or the window loses focus', async ({ build, page }) => {
    await build.open('pc/build?quality=low');
    await build.load3d();
    const finger = await fingerOn(page);
    const hand = new Hand(page, finger);
    const { loose } = await hand.work((await hand.settle()).wanted);
    const ring = page.locator('.hand-marker.holding');
    for (const interrupt of [() => finger.cancel(), () => page.evaluate(() => dispatchEvent(new Event('blur')))]) {
      await finger.down(hand.pixelOf((await hand.settle()).wanted.at));
      await hand.wait(0.1);
      await expect(ring).toBeVisible();
      await interrupt();
      await hand.wait(2);
      await expect(ring).toBeHidden();
      expect((await hand.settle()).loose).toBe(loose);
    }
  });
});
