import { fieldWith } from '../support/maps.ts';
import { expect, test } from '../support/test.ts';

test.beforeEach(({ park }) => park.startMap(fieldWith()));

test('the pedals drive, brake and reverse, and the wheels roll with the car', async ({ page, park }) => {
  const ahead = await park.drive('60 W');
  expect(ahead.speed).toBeCloseTo(3.8, 2);
  await expect(page.getByRole('group', { name: 'Speed' })).toHaveText('14km/h');
  expect((await park.drive('30 W Space')).speed).toBe(0);

  await page.keyboard.press('KeyR');
  const short = await park.drive('20 W');
  await page.keyboard.press('KeyR');
  const back = await park.drive('20 S');
  expect(short.wheelRoll).toBeGreaterThan(0.2);
  expect(back.wheelRoll).toBeCloseTo(-short.wheelRoll, 2);
  await expect(page.getByRole('group', { name: 'Speed' })).toContainText('· R');
});

test('in Precise mode the mouse steers, in proportion, until it leaves the picture', async ({ page, park }) => {
  for (const [offset, steering] of [
    [15, 0],
    [130, 0.5],
    [-240, -1],
    [600, 1],
  ]) {
    await page.mouse.move(640 + offset, 360);
    expect((await park.drive('60')).steering, `${offset} px from the middle`).toBeCloseTo(steering, 1);
  }
  await park.control('Pause').hover();
  const { steering, z, clockStarted, score } = await park.drive('60');
  expect(steering).toBeCloseTo(0, 1);
  expect({ z, clockStarted, score }).toEqual({ z: 0, clockStarted: false, score: 1000 });
});

test('in Buttons mode only keys steer, and the choice is remembered', async ({ page, park }) => {
  await park.steerWith('Buttons');
  await park.startMap(fieldWith());
  await page.mouse.move(1000, 360);
  expect((await park.drive('60')).steering).toBe(0);
  expect((await park.drive('60 A')).steering).toBeCloseTo(-1, 1);
  expect((await park.drive('60 A D')).steering).toBeCloseTo(0, 1);
  // Facing +Z, the driver's right is -X.
  expect((await park.drive('90 W D')).x).toBeLessThan(-1);
});

test('a steering key in Precise mode does not steer, but offers Buttons', async ({ page, park }) => {
  await page.mouse.move(640, 360);
  expect((await park.drive('30 D')).steering).toBe(0);
  await expect(park.control(/Steer with keys/)).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(park.control(/Steer with keys/)).toBeHidden();
  expect((await park.drive('60 D')).steering).toBeCloseTo(1, 1);
});

test('driving keys are kept from scrolling the page, and shortcuts are left to the browser', async ({ page }) => {
  const unhandled = await page.evaluateHandle(() => {
    const codes: string[] = [];
    addEventListener('keydown', (event) => event.defaultPrevented || codes.push(event.code));
    return codes;
  });
  for (const key of ['Space', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Control+KeyA'])
    await page.keyboard.press(key);
  expect(await unhandled.jsonValue()).toEqual(['ControlLeft', 'KeyA']);
});

test('keys do not drive while a button has focus, and do again after it is used', async ({ page, park }) => {
  await park.control('Restart').focus();
  expect((await park.drive('30 W')).speed).toBe(0);
  await page.keyboard.press('Enter');
  expect((await park.drive('30 W')).speed).toBeGreaterThan(1);
});

test('a click on the picture gives the keys back to the car', async ({ page, park }) => {
  await park.control('Restart').focus();
  await page.mouse.click(640, 360);
  expect((await park.drive('30 W')).speed).toBeGreaterThan(1);
});

test('a tap shorter than a frame counts once, even if that frame takes no step', async ({ page, park }) => {
  await page.keyboard.press('KeyW');
  await park.frames(2, { hertz: 240 });
  expect((await park.state()).speed).toBeCloseTo(3.8 / 120, 3);
  expect((await park.drive('10')).speed).toBe(0);
});
