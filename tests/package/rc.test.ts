// The rc commands, as a script would use them.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { builtProgram, checkout, run, temporaryFolder } from './program.ts';

const folder = temporaryFolder();
const first = join(checkout, 'content/rc/tracks/01-rainbow-eight.json');
const track = JSON.parse(readFileSync(first, 'utf8'));

function file(content: object | string): string {
  const path = join(folder, 'track');
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return path;
}

function rc(...args: string[]) {
  const { status, stdout } = run(builtProgram, ['rc', ...args, '--json']);
  return { status, ...JSON.parse(stdout) };
}

test('check prints the track as it would be exported', () => {
  const checked = rc('check', file(`\ufeff${JSON.stringify(track, null, '\t').replaceAll('\n', '\r\n')}`));
  assert.deepEqual([checked.status, checked.track, checked.faults], [0, track, []]);
});

test('a track with a fault opens, and the fault is named by its point', () => {
  const open = file({ ...track, closed: false, shortcuts: [] });
  assert.equal(rc('check', open).faults[0].field, `points[${String(track.points.length - 2)}]`);
  assert.match(
    run(builtProgram, ['rc', 'check', open]).stdout,
    /cannot be published.*\nFault at points.*Close the loop/,
  );
  assert.match(rc('drive', open).error, /not closed/);
});

test('a bad, huge or missing track is refused with its cause', () => {
  assert.deepEqual(rc('check', file({ ...track, laps: '3' })), {
    status: 1,
    error: 'laps must be a whole number from 1 to 9, not "3".',
  });
  assert.match(rc('check', file({ ...track, props: [{ kind: 'piano', at: [0, 0, 0] }] })).error, /^props\[0\]\.kind/);
  const huge = file('');
  truncateSync(huge, 2 ** 33);
  assert.match(rc('check', huge).error, /200 kB/);
  assert.match(rc('check', join(folder, 'absent')).error, /No such file/);
});

test('drive writes a lap that replay agrees with, on that track alone', () => {
  const output = join(folder, 'lap.replay');
  const driven = rc('drive', first, '-o', output);
  assert.deepEqual([driven.status, driven.finished], [0, true]);
  assert.deepEqual(rc('replay', first, output), driven);
  assert.match(rc('replay', file({ ...track, car: 'truck' }), output).error, /another track/);
  assert.match(rc('replay', first, join(checkout, 'tests/fixtures/runs/skittles.replay')).error, /another game/);
});

test('drive says where the rival fails, and never writes over the track', () => {
  const points = [
    { at: [0, 0, -15], heading: 0 },
    { at: [0, 0, -5], piece: 'jump' },
    { at: [0, 6, 12] },
    { at: [14, 0, 0] },
  ];
  const tooHigh = file({ ...track, venue: 'garden', points, shortcuts: [], props: [] });
  const output = join(folder, 'failed.replay');
  const { status, error, field, failedAt } = rc('drive', tooHigh, '-o', output);
  assert.deepEqual([status, field, failedAt.length, existsSync(output)], [1, 'points[1]', 3, false]);
  assert.match(error, /^The rival/);
  assert.match(rc('drive', tooHigh, '-o', tooHigh).error, /over the track/);
});
