// No browser lets a test attach a real pad, so these stand in for what the page reads.
import type { Page } from '@playwright/test';

import { runFrames } from '../../../tools/automation.ts';

export interface FakePad {
  index: number;
  id: string;
  mapping: string;
  axes: number[];
  buttons: { value: number }[];
  /** The strength of each rumble so far. */
  rumbles: number[];
}

declare global {
  interface Window {
    /** The newest is first, so a pad's place in the list says nothing of its index. */
    pads?: FakePad[];
  }
}

export const button = { a: 0, b: 1, x: 2, y: 3, lt: 6, rt: 7, start: 9, up: 12, down: 13, left: 14, right: 15 };
export type Pad = Awaited<ReturnType<typeof plugIn>>;

/** It takes the place of any pad that has its index. The page finds it at its next frame. */
export async function plugIn(page: Page, { index = 0, id = 'Test pad', mapping = 'standard', axes = [0, 0] } = {}) {
  const handle = await page.evaluateHandle(
    (kind): FakePad => {
      const rumbles: number[] = [];
      const playEffect = async (_, { strongMagnitude }) => rumbles.push(strongMagnitude);
      const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
      const pad = { ...kind, buttons, rumbles, vibrationActuator: { playEffect } };
      window.pads = [pad, ...(window.pads ?? []).filter(({ index }) => index !== pad.index)];
      Object.assign(navigator, { getGamepads: () => [...window.pads, null] });
      dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: pad }));
      return pad;
    },
    { index, id, mapping, axes },
  );
  const hold = (name: keyof typeof button, value = 1) =>
    handle.evaluate(({ buttons }, [index, value]) => (buttons[index].value = value), [button[name], value]);
  return {
    handle,
    hold,
    lean: (value: number, axis = 0) =>
      handle.evaluate(({ axes }, [axis, value]) => (axes[axis] = value), [axis, value]),
    rumbles: () => handle.evaluate(({ rumbles }) => rumbles),
    unplug: () =>
      handle.evaluate((gamepad) => {
        window.pads = window.pads.filter((other) => other !== gamepad);
        dispatchEvent(Object.assign(new Event('gamepaddisconnected'), { gamepad }));
      }),
    async tap(...names: (keyof typeof button)[]) {
      for (const name of names) {
        for (const value of [1, 0]) {
          await hold(name, value);
          await runFrames(page, 2);
        }
      }
    },
  };
}
