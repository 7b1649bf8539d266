import { runFrames } from '../../../tools/automation.ts';
import { Fingers } from '../support/fingers.ts';
import { cars } from '../support/games.ts';
import { loseFocus } from '../support/mishaps.ts';
import { plugIn } from '../support/pads.ts';
import { expect, phone } from '../support/test.ts';
import { test } from '../support/yard.ts';

for (const [name, carOn] of Object.entries(cars)) {
  test.describe(name, () => {
    test('keys go by their place, not their letter, and the arrows work too', async ({ context, yard: { page } }) => {
      const car = carOn(page);
      await car.start();
      const session = await context.newCDPSession(page);
      const speedAfter = async (key: string, code: string, frames: number) => {
        await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
        await runFrames(page, frames);
        await session.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code });
        return car.speed();
      };
      // On a French keyboard, Z and W have changed places.
      expect(await speedAfter('w', 'KeyZ', 20)).toBeCloseTo(0);
      expect(await speedAfter('z', 'KeyW', 20)).toBeGreaterThan(0.5);
      expect(await speedAfter('ArrowDown', 'ArrowDown', 60)).toBeLessThan(-0.5);
      expect(await speedAfter('ArrowUp', 'ArrowUp', 60)).toBeGreaterThan(0.5);
    });

    test('a stall pauses a run, and the pause says why', async ({ yard: { page } }) => {
      const car = carOn(page);
      await car.start();
      if (name === 'Rod') await page.keyboard.press('KeyL');
      await car.move();
      await runFrames(page, 4, { draws: true });
      await runFrames(page, 1, { hertz: 1 / 3 });
      const reason = page.getByText('The browser froze');
      await expect(reason).toBeVisible();
      await page.keyboard.press('Enter');
      await runFrames(page, 1);
      await page.keyboard.press('Escape');
      await runFrames(page, 1);
      await expect(reason).toBeHidden();
    });

    test('a pad of another layout is explained, and one that drops out pauses any clock and lets go until it is back', async ({
      yard: { page },
    }) => {
      const car = carOn(page);
      await car.start();
      const odd = await plugIn(page, { mapping: '' });
      await odd.hold('rt');
      await runFrames(page, 20);
      expect(await car.speed()).toBeCloseTo(0);
      await expect(page.getByText(/(no|not have the) standard layout/)).toBeVisible();
      await odd.unplug();

      let speed = 0;
      for (const visit of ['first', 'second']) {
        const pad = await plugIn(page);
        await pad.hold('rt');
        await runFrames(page, 15);
        expect(await car.speed(), visit).toBeGreaterThan(speed + 0.3);
        speed = await car.speed();
        await pad.unplug();
        await runFrames(page, 1);
        await car.resume?.();
        await runFrames(page, 15);
        expect(await car.speed(), visit).toBeLessThan(speed);
        speed = await car.speed();
      }
    });

    test.describe('on a phone', () => {
      test.use(phone(844, 390));

      test('losing focus lets go of a finger, a key and a trigger, until a fresh press', async ({ yard: { page } }) => {
        const car = carOn(page);
        await car.start();
        const [fingers, pad] = [await Fingers.on(page), await plugIn(page)];
        await fingers.touch(car.pedal);
        await page.keyboard.down('KeyW');
        await pad.hold('rt');
        // The pad is read, and no time passes.
        await runFrames(page, 1, { hertz: Infinity });
        await loseFocus(page);
        await car.resume?.();

        // The key repeats and the trigger trembles, but neither has been pressed afresh.
        await page.keyboard.down('KeyW');
        await pad.hold('rt', 0.9);
        await runFrames(page, 30);
        expect(await car.speed()).toBeCloseTo(0);
        await page.keyboard.up('KeyW');
        await car.move();
        expect(await car.speed()).toBeGreaterThan(0.5);
      });
    });
  });
}
