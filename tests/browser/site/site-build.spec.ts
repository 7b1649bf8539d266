import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { expect, test } from '@playwright/test';

import { buildSite, fixture } from '../support/files.ts';
import { laneWith } from '../support/maps.ts';

for (const [fault, changes, reason] of [
  ['a bad field', { id: 'new', timeLimit: 0 }, 'timeLimit'],
  ['an id that is taken', { id: 'second' }, 'apron.json'],
  ['a bay outside its zone', { id: 'new', playableZone: { x: 0, z: 0, width: 10, length: 10 } }, 'zone'],
] as const) {
  test(`a level with ${fault} fails the build, which names its file`, () => {
    const levels = test.info().outputPath('levels');
    cpSync(fixture('campaign/levels'), levels, { recursive: true });
    writeFileSync(join(levels, 'newcomer.json'), JSON.stringify(laneWith(changes)));
    const { status, stderr } = buildSite(levels, test.info().outputPath('site'));
    expect(status).toBe(1);
    expect(stderr).toContain('newcomer.json');
    expect(stderr).toContain(reason);
  });
}
