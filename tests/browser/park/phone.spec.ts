import { readKeyScript } from '../../../tools/key-script.ts';
import { Fingers } from '../support/fingers.ts';
import { fieldWith } from '../support/maps.ts';
import { expect, phone, test } from '../support/test.ts';

for (const [width, height, columns] of [
  [390, 844, 2],
  [844, 390, 3],
]) {
  test.describe(`at ${width} x ${height}`, () => {
    test.use(phone(width, height));

    test.describe('in the courtyard', () => {
      test.use({ site: 'real' });

      test('two thumbs park the car', async ({ page, park }) => {
        await park.open('park/campaign');
        await park.tile('The courtyard').tap();
        await park.expectPhase('playing');
        await (await Fingers.on(page)).follow(readKeyScript('courtyard'));
        await expect(park.dialog('Parked!').getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
        expect(await page.evaluate(() => [visualViewport.scale, scrollY, String(getSelection())])).toEqual([1, 0, '']);
      });
    });

    test(`level select has ${columns} columns, no panel, and locked tiles that cannot be tapped`, async ({ park }) => {
      await park.open('park/campaign');
      await expect(park.tile('Fourth wall')).toBeDisabled();
      await expect(park.control('Start level')).toBeHidden();
      const tops = await park.page.locator('.tile').evaluateAll((tiles) => tiles.map((tile) => tile.offsetTop));
      expect(tops.filter((top) => top === tops[0])).toHaveLength(columns);
    });
  });
}

test.describe('touch controls', () => {
  test.use(phone(390, 844));
  test.beforeEach(({ park }) => park.startMap(fieldWith()));

  test('lifting one finger clears only its input, and cancelling clears the rest', async ({ page, park }) => {
    const fingers = await Fingers.on(page);
    await fingers.touch('Steer left');
    await fingers.touch('Accelerate');
    expect(await park.drive('60')).toMatchObject({ speed: expect.closeTo(3.8, 1), steering: expect.closeTo(-1, 1) });
    await fingers.lift('Steer left');
    expect(await park.drive('60')).toMatchObject({ speed: expect.closeTo(6, 1), steering: expect.closeTo(0, 1) });
    await fingers.cancelAll();
    expect((await park.drive('60')).speed).toBeCloseTo(6 - 1.9, 1);
  });

  test('a touch that the system cancels leaves the other one held', async ({ page, park }) => {
    const pedal = park.control('Accelerate');
    const fingers = await Fingers.on(page);
    await fingers.touch('Steer right');
    const pedalTouch = await pedal.evaluateHandle((element) => {
      const touch = { pointerId: -1 };
      element.addEventListener('pointerdown', (event: PointerEvent) => (touch.pointerId = event.pointerId));
      return touch;
    });
    await fingers.touch('Accelerate');
    await park.frames(10);
    // The browser's protocol can only cancel every touch at once.
    await pedal.dispatchEvent('pointercancel', await pedalTouch.jsonValue());
    expect(await park.drive('60')).toMatchObject({ speed: expect.closeTo(0, 2), steering: expect.closeTo(1, 1) });
  });

  test('the slider steers in proportion, and centres when released or cancelled', async ({ page, park }) => {
    await park.steerWith('Precise');
    await expect(park.control('Steer left')).toBeHidden();
    const { width, height } = await page.getByRole('slider').boundingBox();
    const fingers = await Fingers.on(page);
    for (const letGo of [() => fingers.lift('Steering'), () => fingers.cancelAll()]) {
      await fingers.touch('Steering', 0.5 + (width - height) / 4 / width);
      expect((await park.drive('60')).steering).toBeCloseTo(0.5, 1);
      await fingers.touch('Steering', 0);
      expect((await park.drive('60')).steering).toBeCloseTo(-1, 1);
      await letGo();
      expect((await park.drive('60')).steering).toBeCloseTo(0, 1);
      await expect(page.getByRole('slider')).toHaveAttribute('aria-valuenow', '0.00');
    }
  });

  test('a quick tap counts, and a long press opens no menu', async ({ park }) => {
    await park.control('Accelerate').tap();
    expect((await park.drive('1')).speed).toBeGreaterThan(0);
    const opensMenu = (element: Element) => element.dispatchEvent(new Event('contextmenu', { cancelable: true }));
    expect(await park.control('Accelerate').evaluate(opensMenu)).toBe(false);
  });

  test('a second finger can pause while the first holds a pedal', async ({ page, park }) => {
    const fingers = await Fingers.on(page);
    await fingers.touch('Accelerate');
    await park.frames(10);
    await fingers.touch('Pause');
    await fingers.lift('Pause');
    await expect(park.dialog('Paused')).toBeVisible();
  });

  test('rotating lets go of the controls without pausing', async ({ page, park }) => {
    await (await Fingers.on(page)).touch('Accelerate');
    await park.frames(20);
    await expect(park.control('Accelerate')).toHaveAttribute('data-held');
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(park.control('Accelerate')).not.toHaveAttribute('data-held');
    expect(await park.drive('60')).toMatchObject({ phase: 'playing', speed: 0 });
  });
});

test.describe('driving tips', () => {
  test.use(phone(390, 844));

  for (const way of ['Start', 'Got it', 'Accelerate']) {
    test(`appear until ${way} is pressed, then only under Help`, async ({ page, park }) => {
      const tips = page.getByRole('list', { name: 'Driving tips' });
      await park.open(way === 'Start' ? 'park/play/first' : 'park');
      if (way !== 'Start') await park.control(/Continue/).tap();
      await expect(tips).toContainText('Hold an arrow');
      await park.control(way).tap();
      await park.frames(2);
      await expect(tips).toBeHidden();

      await page.reload();
      await expect(park.control('Start')).toBeVisible();
      await expect(tips).toBeHidden();
      await park.press('Start', 'Settings', 'Precise', 'Help');
      await expect(tips).toContainText('Slide the wheel');
    });
  }
});

test('narrowing the window switches the layout and keeps the attempt', async ({ page, park }) => {
  await park.startLevel('first');
  const { steps, hash } = await park.drive('40 W');
  await page.setViewportSize({ width: 1024, height: 720 });
  await expect(page.getByRole('heading')).toBeHidden();
  await expect(page.getByRole('list', { name: 'Controls' })).toBeVisible();
  await page.setViewportSize({ width: 1025, height: 720 });
  await expect(page.getByRole('heading', { name: 'First gear' })).toBeVisible();
  await expect(park.control('Accelerate')).toBeHidden();
  expect(await park.state()).toMatchObject({ phase: 'playing', steps, hash });
});
