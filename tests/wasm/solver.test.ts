// The solver that the worker runs is the one that the command line runs.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import createSolver from '#wasm/solver.js';
import { orThrow } from '#web/shell/loading.ts';

import { startInNode, startPark } from '../../tools/park-module.ts';

const park = await startPark();
const solver = await startInNode(createSolver, 'solver');

for (const path of ['content/park/levels/courtyard.json', 'tests/fixtures/skittles.json']) {
  test(`it finds the same run as the native solver on ${path}`, () => {
    const map = readFileSync(path);
    const native = JSON.parse(
      execFileSync('build/tinkeryard', ['park', 'solve', path, '--json'], { encoding: 'utf8' }),
    );
    assert.deepEqual(orThrow(park.loadCourse(map)).check(solver.solve(map) as Uint8Array), native);
  });
}
