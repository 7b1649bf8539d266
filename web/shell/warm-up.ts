// Uploading models and compiling shaders can make a game's first frames long, and that must not count as a stall.
import type { Frame } from './frames.ts';

const warmUpFrames = 3;
const longestWarmUpSeconds = 0.1;

export class WarmUp {
  #framesDrawn = 0;

  /** How far this frame should move the game on. */
  secondsOf({ elapsedSeconds, draws }: Frame): number {
    const isEarly = draws && this.#framesDrawn++ < warmUpFrames;
    return isEarly ? Math.min(elapsedSeconds, longestWarmUpSeconds) : elapsedSeconds;
  }
}
