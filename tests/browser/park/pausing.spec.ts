import { loseFocus } from '../support/mishaps.ts';
import { expect, test } from '../support/test.ts';

test.beforeEach(({ park }) => park.startLevel('first'));

test('Escape freezes the car, the clock and the parking hold, then lets them go on', async ({ page, park }) => {
  const { steps, secondsLeft, holdShare } = await park.drive('100 W', '60 Space');
  expect(holdShare).toBeGreaterThan(0);
  await page.keyboard.press('Escape');
  await expect(park.control('Resume')).toBeFocused();
  expect(await park.drive('120 W')).toMatchObject({ phase: 'paused', steps, secondsLeft, holdShare });
  await page.keyboard.press('Escape');
  expect((await park.drive('60')).phase).toBe('parked');
});

test('losing focus or hiding the tab pauses and lets go of the keys', async ({ page, park }) => {
  const interruptions = {
    focus: () => loseFocus(page),
    // A headless page is always visible, so hiding is acted out.
    tab: () =>
      page.evaluate(() => {
        for (const hidden of [true, false]) {
          Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
          document.dispatchEvent(new Event('visibilitychange'));
        }
      }),
  };
  for (const [name, leaveAndReturn] of Object.entries(interruptions)) {
    await page.keyboard.down('KeyW');
    await park.frames(20);
    await leaveAndReturn();
    expect((await park.drive('30')).phase, name).toBe('paused');
    await park.press('Resume');
    await page.keyboard.down('KeyW'); // Still down, so this is the keyboard's own repeat.
    expect(await park.drive('60'), name).toMatchObject({ phase: 'playing', speed: 0 });
    await page.keyboard.up('KeyW');
  }
});

test('slow frames keep to real time, but a gap of over two seconds pauses', async ({ park }) => {
  await park.frames(1, { hertz: 1 / 1.9 });
  expect(await park.state()).toMatchObject({ phase: 'playing', steps: 228 });
  await park.frames(1, { hertz: 1 / 2.1 });
  expect(await park.state()).toMatchObject({ phase: 'paused', steps: 228 });
  await expect(park.dialog('Paused')).toBeVisible();
});

test('a brake still held when the result opens presses nothing', async ({ page, park }) => {
  await park.drive('100 W');
  await page.keyboard.down('Space');
  await park.frames(110);
  await expect(park.control('Next level')).toBeFocused();
  await park.control('Replay').focus();
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  expect((await park.state()).phase).toBe('parked');
  await page.keyboard.press('Space');
  await park.expectPhase('playing');
});

test('Tab goes round the pause menu and never leaves it', async ({ page, park }) => {
  await park.press('Settings');
  const controls = await park.dialog('Paused').locator('a, button').count();
  for (const key of ['Tab', 'Shift+Tab']) {
    for (let press = 0; press < controls; ++press) {
      await page.keyboard.press(key);
      await expect(page.locator('dialog :focus')).toHaveCount(1);
    }
    await expect(park.control('Resume')).toBeFocused();
  }
});

test('Help shows the controls for the chosen steering, and R restarts from the menu', async ({ page, park }) => {
  await park.drive('30 W');
  await park.press('Pause', 'Help');
  await expect(park.dialog('Paused')).toContainText('Move the mouse');
  await park.press('Buttons');
  await expect(park.dialog('Paused')).toContainText('The arrow keys work too');
  await page.keyboard.press('KeyR');
  expect(await park.state()).toMatchObject({ phase: 'playing', steps: 0 });
});

test('one more tap of the brake does not throw the result away', async ({ page, park }) => {
  await park.freezeTimers();
  await park.startLevel('first');
  await park.parkFor(3);
  await page.keyboard.press('Space');
  await expect(park.dialog('Parked!')).toBeVisible();
  await page.clock.runFor(1500);
  await expect(park.control('Next level')).toBeFocused();
});
