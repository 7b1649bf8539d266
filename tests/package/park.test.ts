// The park commands, as a script would use them.
import assert from 'node:assert/strict';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';

import { builtProgram, checkout, run, temporaryFolder } from './program.ts';

const folder = temporaryFolder();
const skittles = join(checkout, 'tests/fixtures/skittles.json');
const replay = join(checkout, 'tests/fixtures/runs/skittles.replay');
const map = JSON.parse(readFileSync(skittles, 'utf8'));

function file(content: string | Buffer): string {
  const path = join(folder, 'file');
  writeFileSync(path, content);
  return path;
}

function park(...args: string[]) {
  const { status, stdout } = run(builtProgram, ['park', ...args, '--json']);
  return { status, ...JSON.parse(stdout) };
}

test('check prints the map as it would be exported', () => {
  const resaved = `\ufeff${JSON.stringify({ note: 1, ...map }, null, '\t').replaceAll('\n', '\r\n')}`;
  assert.deepEqual(park('check', file(resaved)), { status: 0, map, blocking: [], overlaps: [], advisories: [] });
});

test('a .park file is known by its content, and one that is damaged says so', () => {
  const shared = Buffer.from(readFileSync(join(checkout, 'tests/fixtures/link-version-1.txt'), 'utf8'), 'base64url');
  assert.equal(park('check', file(shared)).map.name, map.name);
  assert.deepEqual(park('replay', file(shared), replay), park('replay', skittles, replay));
  for (const damaged of [shared.subarray(0, 1), shared.subarray(0, -1), Buffer.from(shared).fill(0, 300, 302)])
    assert.match(park('check', file(damaged)).error, /damaged or cut short/);
  assert.match(park('check', file(deflateSync(Buffer.alloc(50_000_000)))).error, /3,000,000 bytes/);
});

test('a map with blocking errors still opens', () => {
  const fenced = file(JSON.stringify({ ...map, playableZone: { x: 0, z: 0, width: 25, length: 25 } }));
  const { status, blocking, advisories } = park('check', fenced);
  assert.deepEqual([status, blocking.length, advisories.length], [0, 1, 2]);
  assert.match(run(builtProgram, ['park', 'check', fenced]).stdout, /cannot be played\.\nBlocking: The target/);
});

test('check names props that overlap, and the map still opens', () => {
  const heaped = file(JSON.stringify({ ...map, objects: [...map.objects, { ...map.objects[0], id: 'twin' }] }));
  const message = 'The loose props "cone-1" and "twin" are inside one another.';
  assert.deepEqual(park('check', heaped).overlaps, [{ message, ids: ['cone-1', 'twin'] }]);
  const { stdout } = run(builtProgram, ['park', 'check', heaped]);
  assert.equal(stdout, `"Skittles" opens, but cannot be published.\nOverlap: ${message}\n`);
  assert.equal(park('solve', heaped).parked, true);
});

test('a bad, deep, huge or missing map is refused with its cause', () => {
  const refusal = (path: string) => {
    const { status, error } = park('check', path);
    assert.equal(status, 1);
    assert.equal(run(builtProgram, ['park', 'check', path]).stderr, `tinkeryard: ${error}\n`);
    return error;
  };
  assert.match(refusal(file(JSON.stringify({ ...map, timeLimit: '60' }))), /^timeLimit must be a whole number/);
  assert.match(refusal(file('{\n  "a": 1,\n}')), /line 3, column 1/);
  assert.match(refusal(file('['.repeat(1_000_000))), /nested more than 32/);
  const huge = file('');
  truncateSync(huge, 2 ** 33);
  assert.match(refusal(huge), /2,000,000 bytes/);
  assert.match(refusal(join(folder, 'absent')), /No such file/);
  assert.match(refusal(folder), /Is a directory/);
});

test('replay prints what the inputs do', () => {
  const pinned = JSON.parse(readFileSync(join(checkout, 'tests/fixtures/runs/skittles.outcome.json'), 'utf8'));
  assert.deepEqual(park('replay', skittles, replay), { status: 0, ...pinned });
});

test('replay refuses another map and a damaged file', () => {
  const other = park('replay', file(JSON.stringify({ ...map, timeLimit: 61 })), replay);
  assert.deepEqual(other, {
    status: 1,
    error: 'The replay belongs to another map, or to another version of this one.',
  });
  const cut = park('replay', skittles, file(readFileSync(replay).subarray(0, 90)));
  assert.deepEqual(cut, { status: 1, error: 'The replay is damaged or cut short.' });
});

test('solve writes a run that replay agrees with', () => {
  const output = join(folder, 'solved.replay');
  const solved = park('solve', skittles, '-o', output);
  assert.deepEqual([solved.status, solved.parked, solved.impacts], [0, true, 0]);
  assert.deepEqual(park('replay', skittles, output), solved);
});

test('solve says where the way is blocked, and never writes over the map', () => {
  const wall = { ...map.surfaces[0], id: 'wall', position: [0, 0.5, 20], size: [60, 1, 1], support: false };
  const playableZone = { x: 0, z: 10, width: 20, length: 50 };
  const walled = file(JSON.stringify({ ...map, playableZone, surfaces: [...map.surfaces, wall] }));
  const { status, error, blockedAt } = park('solve', walled);
  assert.equal(status, 1);
  assert.match(error, /cannot be reached/);
  assert.equal(blockedAt.length, 2);
  assert.match(park('solve', walled, '-o', walled).error, /over the map/);
});
