// Records the run through the cones again, after a deliberate change to Park's simulation.
import { readFileSync, writeFileSync } from 'node:fs';

import { orThrow } from '#web/shell/loading.ts';

import { readKeyScript } from './key-script.ts';
import { record, startPark } from './park-module.ts';

const park = await startPark();
const course = orThrow(park.loadCourse(readFileSync('tests/fixtures/skittles.json')));
const replay = record(park, course, readKeyScript('skittles'));
writeFileSync('tests/fixtures/runs/skittles.replay', replay);
writeFileSync(
  'tests/fixtures/runs/skittles.outcome.json',
  `${JSON.stringify(orThrow(course.check(replay)), null, 2)}\n`,
);
