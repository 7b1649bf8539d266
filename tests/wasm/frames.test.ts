import assert from 'node:assert/strict';
import { test } from 'node:test';

import { frames, startFrames } from '#web/shell/frames.ts';

test('a freeze is one long frame, even if the frame that waited behind it has an old time', ({ mock }) => {
  let nextFrame: (nowMs: number) => void;
  let wallMs = 0;
  mock.method(performance, 'now', () => wallMs);
  Object.assign(globalThis, { window: {}, requestAnimationFrame: (run: typeof nextFrame) => (nextFrame = run) });
  const seconds: number[] = [];
  frames.subscribe(({ elapsedSeconds }) => seconds.push(elapsedSeconds));
  startFrames();
  for (const [frameMs, calledMs] of [
    [0, 0],
    [20, 25],
    [1400, 3020],
    [3030, 3030],
  ]) {
    wallMs = calledMs;
    nextFrame(frameMs);
  }
  assert.deepEqual(seconds, [0, 0.02, 2.9, 0.11]);
});
