// Plays Rod as a person would, finding things on the screen from the game's read-only state.
import type { Page } from '@playwright/test';

import type { Dashboard, Probe, ScreenPoint, BuildState } from '#wasm/rod.js';
import { installClock, runFrames } from '../../../tools/automation.ts';
import { test as base } from './test.ts';

export const stockCode = '1-12333304-3f7f86-055';
export const [engine, battery, frontRightWheel, looseWheel] = [0, 1, 2, 5];

export class Rod {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async open(address = 'rod') {
    await this.page.goto(address);
    await this.started();
  }

  async started() {
    await this.button('Menu').waitFor();
    await this.frames(1);
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async press(...names: (string | RegExp)[]) {
    for (const name of names) await this.button(name).click();
  }

  state() {
    return this.page.evaluate(() => window.tinkeryardState() as BuildState & Dashboard & Probe);
  }

  frames(count: number, options?: Parameters<typeof runFrames>[2]) {
    return runFrames(this.page, count, options);
  }

  /** Gives the state as the key comes up. */
  async hold(key: string, frames: number) {
    await this.page.keyboard.down(key);
    await this.frames(frames);
    await this.page.keyboard.up(key);
    return this.state();
  }

  pixelOf({ x, y }: Pick<ScreenPoint, 'x' | 'y'>): [number, number] {
    const { width, height } = this.page.viewportSize();
    return [((x + 1) / 2) * width, ((1 - y) / 2) * height];
  }

  async click(list: 'parts' | 'sockets', index: number, device: 'mouse' | 'finger' = 'mouse') {
    const pixel = this.pixelOf((await this.state())[list][index]);
    await (device === 'mouse' ? this.page.mouse.click(...pixel) : this.page.touchscreen.tap(...pixel));
    await this.frames(2);
    return this.state();
  }

  async finishByPointer(device: 'mouse' | 'finger') {
    for (const part of [engine, battery, looseWheel]) {
      await this.click('parts', part, device);
      await this.click('sockets', part, device);
    }
  }

  /** Steers by keys for each gate in turn, as the arrow over the car says. */
  async driveLap() {
    await this.page.keyboard.down('KeyW');
    for (let now = await this.state(); !now.result; now = await this.state()) {
      const steer = now.gateBearing > 0 ? 'KeyD' : 'KeyA';
      await (Math.abs(now.gateBearing) < 0.12 ? this.frames(12) : this.hold(steer, 12));
    }
    await this.page.keyboard.up('KeyW');
  }
}

export const test = base.extend<{ rod: Rod }>({
  rod: async ({ context, page }, use) => {
    await installClock(context);
    await use(new Rod(page));
  },
});
