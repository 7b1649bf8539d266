// Works at the PC's bench with a mouse or a finger on the picture, and nothing else.
import type { Page } from '@playwright/test';

import type { BenchProbe, BenchViewState, Marker, Point } from '#wasm/bench_viewer.js';
import { runFrames } from '../../../tools/automation.ts';
import { Fingers } from './fingers.ts';

export interface Pointer {
  down(at: Point): Promise<void>;
  move(to: Point): Promise<void>;
  up(): Promise<void>;
}

export const mouseOn = ({ mouse }: Page): Pointer => ({
  async down({ x, y }) {
    await mouse.move(x, y);
    await mouse.down();
  },
  move: ({ x, y }) => mouse.move(x, y),
  up: () => mouse.up(),
});

export async function fingerOn(page: Page): Promise<Pointer & { cancel(): Promise<void> }> {
  const fingers = await Fingers.on(page);
  const touch = (at: Point) => fingers.touchAt('finger', at);
  return { down: touch, move: touch, up: () => fingers.lift('finger'), cancel: () => fingers.cancelAll() };
}

const framesPerSecond = 20;

export class Hand {
  readonly #page: Page;
  readonly pointer: Pointer;

  constructor(page: Page, pointer: Pointer) {
    this.#page = page;
    this.pointer = pointer;
  }

  /** Lets the camera and the parts arrive, without drawing, and gives the state. */
  settle() {
    return this.#page.evaluate(() => {
      const state = () => window.tinkeryardState() as BenchViewState & BenchProbe;
      for (let tries = 0; tries < 20 && (tries === 0 || !state().isSettled); ++tries) window.runFrames(2, 250, false);
      return state();
    });
  }

  /** The canvas fills the window. */
  pixelOf({ x, y }: Point): Point {
    const { width, height } = this.#page.viewportSize();
    return { x: ((x + 1) / 2) * width, y: ((1 - y) / 2) * height };
  }

  wait(seconds: number) {
    return runFrames(this.#page, Math.round(seconds * framesPerSecond), { hertz: framesPerSecond });
  }

  /** `midway` runs while the pointer is down. */
  async hold(at: Point, seconds: number, midway?: () => Promise<unknown>) {
    await this.pointer.down(this.pixelOf(at));
    await this.wait(0.3 * seconds);
    await midway?.();
    await this.wait(0.7 * seconds);
    await this.pointer.up();
  }

  async drag(from: Point, to: Point, midway?: () => Promise<unknown>) {
    await this.pointer.down(this.pixelOf(from));
    await this.pointer.move(this.pixelOf({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }));
    await this.wait(0.2);
    await midway?.();
    await this.pointer.move(this.pixelOf(to));
    await this.pointer.up();
  }

  /** Makes the gesture that the handle wants, and gives the state once all has settled. */
  async work({ gesture, at, to }: Marker, midway?: () => Promise<unknown>) {
    if (gesture === 'carry' || gesture === 'plug') await this.drag(at, to, midway);
    else if (gesture === 'swing') await this.drag(at, { x: at.x, y: at.y + 0.2 }, midway);
    else if (gesture === 'tap' || gesture === 'twist') await this.hold(at, 0);
    else await this.hold(at, gesture === 'screw' ? 1.1 : 0.65, midway);
    return this.settle();
  }
}
