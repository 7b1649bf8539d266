// A control does what the hand on it does, in every game with a car.
import type { Page } from '@playwright/test';

import { runFrames } from '../../../tools/automation.ts';
import { Fingers } from '../support/fingers.ts';
import { cars } from '../support/games.ts';
import { fieldWith } from '../support/maps.ts';
import { plugIn } from '../support/pads.ts';
import { stockCode } from '../support/rod.ts';
import { expect, phone } from '../support/test.ts';
import { test } from '../support/yard.ts';

/** Puts a hand on the throttle, and gives what takes it off. */
const throttles = {
  async key(page: Page) {
    await page.keyboard.down('KeyW');
    return () => page.keyboard.up('KeyW');
  },
  async trigger(page: Page) {
    const pad = await plugIn(page);
    await pad.hold('rt');
    await runFrames(page, 1);
    return () => pad.hold('rt', 0);
  },
};

const menus = {
  Park: { open: 'Pause', close: 'Resume', reverse: 'Reverse' },
  Rod: { open: 'Menu', close: 'Back to the yard', reverse: 'Brake and reverse' },
  RC: { open: 'Menu', close: 'Resume', reverse: 'Brake' },
};

for (const [name, carOn] of Object.entries(cars)) {
  const { open, close, reverse } = menus[name];

  test(`${name}: a throttle that goes down before a menu, or in it, drives as the menu closes`, async ({ yard }) => {
    const { page, park } = yard;
    const car = carOn(page);
    await car.start();
    for (const [device, press] of Object.entries(throttles)) {
      for (const when of ['before', 'in']) {
        if (when === 'in') await park.press(open);
        const letGo = await press(page);
        if (when === 'before') await park.press(open);
        await park.press(close);
        const speed = await car.speed();
        await park.frames(10);
        expect(await car.speed(), `${device}, ${when}`).toBeGreaterThan(speed + 0.2);
        await letGo();
        await park.frames(10);
      }
    }
  });

  test.describe(`${name} on a phone`, () => {
    test.use(phone(844, 390));

    test('a thumb drives through a menu or from within one, and slides to the next button', async ({
      yard: { page },
    }) => {
      const car = carOn(page);
      await car.start();
      const fingers = await Fingers.on(page);
      await fingers.touch(car.pedal);
      for (const button of [open, close]) await fingers.tap(page.getByRole('button', { name: button, exact: true }));
      await expect(page.getByRole('dialog')).toBeHidden();
      await runFrames(page, 20);
      expect(await car.speed()).toBeGreaterThan(0.5);

      const pedal = await page.getByLabel(car.pedal, { exact: true }).boundingBox();
      await fingers.lift(car.pedal);
      await fingers.tap(page.getByRole('button', { name: open, exact: true }));
      await expect(page.getByRole('dialog')).toBeVisible();
      await fingers.touchAt(car.pedal, { x: pedal.x + pedal.width - 5, y: pedal.y + pedal.height / 2 });
      await fingers.tap(page.getByRole('button', { name: close, exact: true }));
      await expect(page.getByLabel(car.pedal, { exact: true })).toHaveAttribute('data-held');

      await fingers.slide(car.pedal, reverse);
      await runFrames(page, 70);
      expect(await car.speed()).toBeLessThan(-0.5);
      await fingers.lift(car.pedal);
      await expect(page.locator('[data-held]')).toHaveCount(0);
    });
  });
}

test('Park: a key that is held through Start, Restart and Next level drives each time', async ({ page, park }) => {
  await park.open('park/play/first');
  await park.control('Start').waitFor();
  await page.keyboard.down('KeyW');
  for (const button of ['Start', 'Restart']) {
    await park.press(button);
    expect((await park.drive('20')).speed, button).toBeGreaterThan(1);
  }
  await page.keyboard.up('KeyW');
  await park.press('Restart');
  await park.parkFor(3);
  await page.keyboard.down('KeyW');
  await park.press('Next level');
  await expect(park.dialog('Briefing')).toContainText('Second thoughts');
  await park.press('Start');
  expect((await park.drive('20')).speed).toBeGreaterThan(1);
});

test('RC: a key may go down on the menu, and Enter with ↑ held means Resume', async ({ yard: { page, rc } }) => {
  await rc.open();
  await page.keyboard.down('KeyW');
  await rc.choose('Beat the Clock');
  const { cars } = await rc.wait(0.3);
  expect(cars[0].speed).toBeGreaterThan(1);
  await page.keyboard.up('KeyW');

  await page.keyboard.press('Escape');
  await expect(rc.control('Resume')).toBeFocused();
  await page.keyboard.down('ArrowUp');
  await page.waitForTimeout(200);
  await page.keyboard.press('Enter');
  expect((await rc.wait(0.5)).cars[0].speed).toBeGreaterThan(cars[0].speed + 1);
});

test('Rod: a lap outlasts Space and the B that closes the menu, and pauses if its pad drops out', async ({ yard }) => {
  const { page, rod } = yard;
  await rod.open(`rod?quality=low#${stockCode}`);
  const pad = await plugIn(page);
  await page.keyboard.down('KeyW');
  await rod.press('Timed lap');
  await rod.frames(240);
  await page.keyboard.press('Space');
  await rod.press('Menu');
  await pad.tap('b');
  const { lapSeconds, speed } = await rod.state();
  expect(lapSeconds).toBeGreaterThan(0.9);
  expect(speed).toBeGreaterThan(1);
  await pad.unplug();
  await rod.frames(1);
  await expect(rod.button('Resume the lap')).toBeVisible();
});

test('a pad that the system lists twice acts once, and has one car', async ({ yard: { page, rc } }) => {
  await rc.open();
  const listings = [await plugIn(page), await plugIn(page, { index: 1, id: 'Virtual pad' })];
  // The second listing is a frame behind.
  const tap = async (name: 'a' | 'start') => {
    for (const value of [1, 0]) {
      for (const listing of listings) {
        await listing.hold(name, value);
        await rc.frames(1);
      }
      await rc.frames(3);
    }
    return rc.state();
  };
  await rc.frames(30);
  await rc.entry('Free Driving').focus();
  expect((await tap('a')).screen).toBe('briefing');
  expect(await tap('a')).toMatchObject({ screen: 'playing', mode: 'free', views: 1 });
  expect((await tap('start')).screen).toBe('paused');
  expect(await tap('start')).toMatchObject({ screen: 'playing', views: 1 });

  // It was two players after all.
  await listings[1].hold('rt');
  await rc.frames(40);
  expect(await rc.seats()).toEqual({ P1: 0, P2: 1 });
});

test.describe('in a small window with a mouse', () => {
  test.use({ viewport: { width: 900, height: 560 } });

  test('hints name the keys, as they are printed on the keyboard in use', async ({ context, yard }) => {
    const { page, park, rod, rc } = yard;
    const session = await context.newCDPSession(page);
    const pressFrenchKey = async () => {
      for (const type of ['keyDown', 'keyUp'] as const)
        await session.send('Input.dispatchKeyEvent', { type, key: 'q', code: 'KeyA' });
    };
    await park.open('park/free');
    await park.chooseMap(fieldWith());
    await expect(park.dialog('Briefing').locator('kbd')).toHaveText(['W', 'S', 'A', 'D', 'Space', 'R', 'Esc']);
    await pressFrenchKey();
    await park.press('Start');
    await expect(page.locator('kbd')).toHaveText(['Z', 'S', 'Q', 'D', 'Space', 'R', 'Esc']);

    await context.addInitScript(() => {
      navigator.keyboard.getLayoutMap = async () => new Map(Object.entries({ KeyW: 'z', KeyA: 'q', KeyZ: 'w' }));
    });
    await rod.open(`rod?quality=low#${stockCode}`);
    await expect(page.getByText('Drive with Z Q S D')).toBeVisible();
    await rc.open();
    await rc.entry('Free Driving').click();
    await expect(page.getByRole('row', { name: 'Accelerate' })).toContainText('↑Z');
  });
});
