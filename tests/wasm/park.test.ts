// The module that ships, run in Node.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { orThrow } from '#web/shell/loading.ts';

import { readKeyScript } from '../../tools/key-script.ts';
import { record, startPark } from '../../tools/park-module.ts';

const park = await startPark();
const skittles = readFileSync('tests/fixtures/skittles.json', 'utf8');
const pinned = JSON.parse(readFileSync('tests/fixtures/runs/skittles.outcome.json', 'utf8'));

test('the recorded run through the cones ends with the pinned hash', () => {
  const course = orThrow(park.loadCourse(skittles));
  assert.deepEqual(course.check(readFileSync('tests/fixtures/runs/skittles.replay')), pinned);
});

test('driving it again and again gives the same hash, wherever in memory the world lands', () => {
  const course = orThrow(park.loadCourse(skittles));
  for (let run = 0; run < 5; ++run) {
    park.loadCourse(skittles); // Never freed, so the next world is laid out differently.
    assert.deepEqual(course.check(record(park, course, readKeyScript('skittles'))), pinned);
  }
});

test('the worst files within the limits are read without running out of stack or memory', () => {
  const junk = (entry: string) => `{"junk":[${Array(Math.floor(1_999_000 / (entry.length + 1))).fill(entry)}]}`;
  assert.match(String(park.loadCourse('['.repeat(2_000_000))), /nested more than 32/);
  for (const entry of ['0', '{}', '""']) assert.equal(park.loadCourse(junk(entry)), 'schemaVersion is missing.');
  assert.ok(park.heapBytes() <= 64 << 20, `${park.heapBytes()} bytes`);
});

test('two thousand things piled on the car can be played', () => {
  for (const [asset, body] of [
    ['box', 'dynamic'],
    ['cone', 'dynamic'],
    ['fence', 'static'],
  ]) {
    const objects = Array.from({ length: 1999 }, (_, id) => ({
      id: `${id}`,
      asset,
      body,
      position: [0, 0, 2],
      heading: 0,
    }));
    const map = JSON.stringify({ ...JSON.parse(skittles), objects });
    const course = orThrow(park.loadCourse(map));
    assert.equal(orThrow(course.check(record(park, course, [{ frames: 5, keys: ['S'] }]))).steps, 10);
    course.delete();
  }
  assert.ok(park.heapBytes() <= 256 << 20, `${park.heapBytes()} bytes`);
});
