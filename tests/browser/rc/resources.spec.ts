import { spyOnGraphics, spyOnSound } from '../support/rc-spies.ts';
import { stepsPerSecond, test } from '../support/rc.ts';
import { expect } from '../support/test.ts';

test.use({ viewport: { width: 320, height: 240 } });

const realPicture = 30;

test('100 joins and 20 trips to the menu leave no bodies, sounds, graphics or memory behind', async ({ page, rc }) => {
  const [sound, graphicsObjects] = [await spyOnSound(page), await spyOnGraphics(page)];
  const [, visitor] = await rc.startWithPads([0, 1]);
  await sound.started();
  const stock = async () => {
    // Levels of detail are otherwise made a few in each frame.
    await rc.frames(1, { draws: 'refined' });
    const { cars, bodies, nodes, heapBytes, heapInUseBytes } = await rc.state();
    const [channels, objects] = [await sound.channels(), await graphicsObjects()];
    return { counts: { cars: cars.length, bodies, nodes, heapBytes, channels, objects }, heapInUseBytes };
  };
  const expectNothingLeftBy = async (repeat: (times: number) => Promise<void>, times: number) => {
    await repeat(2);
    const before = await stock();
    await repeat(times);
    const after = await stock();
    expect(after.counts).toEqual(before.counts);
    // Under the smallest possible leak, of 16 bytes a time.
    expect(after.heapInUseBytes - before.heapInUseBytes).toBeLessThan(15 * times);
    return after.counts;
  };

  const { counts: withTwo } = await stock();
  const join = (times: number) =>
    visitor.handle.evaluate((pad, times) => {
      const others = window.pads.filter((other) => other !== pad);
      for (let time = 0; time < times; ++time) {
        for (window.pads of [[pad, ...others], others]) window.runFrames(2, 1000 / 60, false);
      }
    }, times);
  const withOne = await expectNothingLeftBy(join, 100);
  expect(withOne).toMatchObject({ cars: 1, bodies: withTwo.bodies - 1, channels: withTwo.channels / 2 });
  expect(Math.min(withOne.channels, withOne.objects)).toBeGreaterThan(0);

  const visitMenu = async (times: number) => {
    for (let time = 0; time < times; ++time) {
      for (const key of ['Escape', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
      expect(await rc.state()).toMatchObject({ screen: 'menu', cars: [], bodies: 0 });
      expect(await sound.channels()).toBe(0);
      await page.keyboard.press('Enter');
      await rc.frames(2);
    }
  };
  expect(await expectNothingLeftBy(visitMenu, 20)).toEqual(withOne);
});

test('the tune plays on through a join, a pause silences the cars, and mute is kept', async ({ page, rc }) => {
  const sound = await spyOnSound(page);
  const tuneThrough = async (interruption: () => Promise<void>) => {
    await rc.open();
    await rc.plugIn(0);
    await rc.choose('Local Multiplayer');
    await sound.started();
    // The music is fetched after the first frames, and no time passes until it has begun.
    await rc.frames(1, { hertz: 1.5 });
    await expect.poll(() => rc.frames(1, { hertz: Infinity }).then(sound.tune)).not.toEqual([]);
    await rc.wait(2);
    await interruption();
    await rc.wait(2);
    return sound.tune();
  };
  const undisturbed = await tuneThrough(async () => {});
  expect(undisturbed.length).toBeGreaterThan(16);
  const joined = await tuneThrough(async () => rc.unplug(await rc.plugIn(1)));
  expect(joined).toEqual(undisturbed);

  await rc.press('Menu');
  expect(await sound.channels()).toBe(0);
  await rc.press('Mute');
  await rc.start('Free Driving');
  await sound.started();
  await rc.hold(['KeyW'], 1);
  expect([await sound.channels(), await sound.tune()]).toEqual([0, []]);
  await rc.hold(['KeyM'], 1);
  expect(await sound.channels()).toBeGreaterThan(0);
});

test('the pause menu is fetched after the first frames, and play goes on if it cannot be', async ({
  page,
  rc,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route('**/later-screens-*.js', (route) => route.abort());
  await rc.start('Free Driving');
  await Promise.all([page.waitForRequest('**/later-screens-*.js'), rc.wait(1)]);
  await rc.press('Menu');
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  await rc.press('Back');
  expect((await rc.state()).screen).toBe('playing');
});

test('with reduced motion the menu stands still, and so draws nothing', async ({ page, rc }) => {
  await rc.open();
  const drawsIn = (frames: number) =>
    page.evaluate((count) => {
      const { prototype } = WebGL2RenderingContext;
      const { drawElementsInstanced } = prototype;
      let draws = 0;
      prototype.drawElementsInstanced = function (...args) {
        ++draws;
        drawElementsInstanced.apply(this, args);
      };
      window.runFrames(count, 1000 / 60, count === 1 ? 'refined' : true);
      prototype.drawElementsInstanced = drawElementsInstanced;
      return draws;
    }, frames);
  await drawsIn(1);
  expect(await drawsIn(3)).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(() => drawsIn(1)).toBeGreaterThan(0);
});

test('detail steps down by itself for four views, and comes back for one', async ({ rc }) => {
  await rc.open('rc', 'auto');
  await rc.plugIn(0);
  await rc.choose('Local Multiplayer');
  const { quality: best } = await rc.state();
  const others = [await rc.plugIn(1), await rc.plugIn(2), await rc.plugIn(3)];
  await rc.frames(1, { draws: true });
  const { quality, steps } = await rc.state();
  expect(quality).toBeLessThan(best);
  expect((await rc.wait(1)).steps).toBe(steps + stepsPerSecond);
  await rc.unplug(...others);
  await rc.frames(1, { draws: true });
  expect((await rc.state()).quality).toBe(best);
});

test('a lost context pauses with a notice, and comes back with every car where it was', async ({ park, rc }) => {
  const [pad] = await rc.startWithPads([0, 1]);
  await pad.hold('rt');
  await rc.frames(60, { draws: true });
  const { steps, hash } = await rc.state();
  const restore = await park.loseGraphics();
  await expect(rc.dialog('Graphics interrupted')).toBeVisible();
  await pad.tap('start');
  await rc.frames(30, { draws: true });

  await restore();
  await expect(rc.dialog('Paused')).toBeVisible();
  expect(await rc.state()).toMatchObject({ steps, hash });
  expect(Math.min(...(await rc.coloursDrawn()))).toBeGreaterThan(realPicture);
});
