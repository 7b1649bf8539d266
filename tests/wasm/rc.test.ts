import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

import createRc from '#wasm/rc.js';
import createSaves from '#wasm/saves.js';
import createTrackCheck from '#wasm/track_check.js';

import { startInNode } from '../../tools/park-module.ts';

const shop = (await startInNode(createRc, 'rc')).openShop();

for (const mode of ['clock', 'stunts', 'treasure', 'finale'] as const) {
  test(`the run that was recorded natively wins ${mode} with the same hash`, () => {
    const replay = readFileSync(`tests/fixtures/rc/${mode}.replay`);
    const outcome = shop.check(mode, replay);
    if (typeof outcome === 'string') assert.fail(outcome);
    assert.equal(outcome.isWon, true);
    assert.ok(replay.includes(Buffer.from(outcome.hash, 'hex').reverse()), `${outcome.hash} is not the recorded hash`);
  });
}

test('a lap of each track that was recorded natively ends with the same hash', async () => {
  const { checkLap } = await startInNode(createTrackCheck, 'track_check');
  for (const name of readdirSync('content/rc/tracks')) {
    const replay = readFileSync(`tests/fixtures/rc/laps/${name.replace('.json', '.replay')}`);
    const lap = checkLap(readFileSync(`content/rc/tracks/${name}`), replay);
    if (typeof lap === 'string') assert.fail(lap);
    assert.ok(replay.includes(Buffer.from(lap.hash, 'hex').reverse()), `${name} ends otherwise`);
  }
});

test('the page names each challenge by the id under which its records are stored', async () => {
  const stored = (await startInNode(createSaves, 'saves')).rcChallenges();
  const entries = shop.menu().filter(({ name }) => stored.some((challenge) => challenge.name === name));
  assert.deepEqual(
    entries.map(({ id }) => id),
    stored.map(({ id }) => id),
  );
});
