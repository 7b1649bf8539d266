// The one source of time. Tests put their own clock in its place, and read what a game exposes.
import { Emitter } from './observable.ts';

/** A frame that is 'refined' is finished however long that takes, where others leave some work to the next. */
export type Drawing = boolean | 'refined';

export interface Clock {
  /** Calls back once, at the next frame. A frame that does not draw only moves the game on. */
  nextFrame(run: (nowMs: number, draws: Drawing) => void): void;
}

declare global {
  interface Window {
    tinkeryardClock?: Clock;
    /** A copy of the running game's state. Nothing can be changed through it. */
    tinkeryardState?: () => unknown;
  }
}

export interface Frame {
  elapsedSeconds: number;
  draws: Drawing;
}

export const frames = new Emitter<Frame>();

/** A frame that waited behind a freeze comes with an old time, which would split one stall into two shorter frames. */
const oldestFrameMs = 100;

const displayClock: Clock = {
  nextFrame(run) {
    requestAnimationFrame((nowMs) => {
      run(Math.max(nowMs, performance.now() - oldestFrameMs), true);
    });
  },
};

export function startFrames(): void {
  const clock = window.tinkeryardClock ?? displayClock;
  let lastMs: number | undefined;
  const run = (nowMs: number, draws: Drawing): void => {
    clock.nextFrame(run);
    const elapsedSeconds = (nowMs - (lastMs ?? nowMs)) / 1000;
    lastMs = nowMs;
    frames.emit({ elapsedSeconds, draws });
  };
  clock.nextFrame(run);
}
