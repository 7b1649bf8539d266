import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import createRod from '#wasm/rod.js';

import { startInNode } from '../../tools/park-module.ts';

const rod = await startInNode(createRod, 'rod');

/** As much of a saved lap as it takes to drive it again. */
function readLap(bytes: Uint8Array): { code: string; hash: string; holds: { input: number; steps: number }[] } {
  let at = 0;
  const take = (count: number): Buffer => Buffer.from(bytes.subarray(at, (at += count)));
  const varint = (): number => {
    const byte = take(1).readUInt8();
    return byte < 128 ? byte : byte - 128 + 128 * varint();
  };
  const code = take(varint()).toString();
  take('TYRP'.length + 1 + (1 + 'rod'.length) + 1 + 8); // The format, the game, its version and the grounds.
  for (let field = 0; field < 3; ++field) varint(); // Whether it won, its score and its faults.
  const hash = take(8).toString('hex');
  return { code, hash, holds: Array.from({ length: varint() }, () => ({ input: varint(), steps: varint() })) };
}

const shareIn = (byte: number): number => ((byte << 24) >> 24) / 127;

test('the lap that was recorded natively ends with the same hash', () => {
  const recorded = readLap(readFileSync('tests/fixtures/rod/lap-version-1.bin'));
  const stage = new rod.Stage('', '');
  const yard = new rod.Game();
  assert.equal(yard.openCode(recorded.code), undefined);
  yard.startLap();
  while (rod.dashboardOf(yard).countdown > 0) yard.advance(1 / 120, 0, 0, stage, true, 'day');
  for (const { input, steps } of recorded.holds) {
    for (let step = 0; step < steps; ++step)
      yard.advance(1 / 120, shareIn(input >> 8), shareIn(input), stage, true, 'day');
  }
  assert.deepEqual(readLap(yard.bestRun()), recorded);
  assert.deepEqual(rod.dashboardOf(yard).cues, ['best']);
});
