// The modules of the build game and the exhibits, as the browser has them.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

import createExhibitRules from '#wasm/exhibit_rules.js';
import createPc from '#wasm/pc.js';
import createCareer from '#wasm/pc_career.js';
import createSaves from '#wasm/saves.js';
import { pcSaves } from '#web/games/pc/saves.ts';
import { toBase64 } from '#web/shell/packed-text.ts';
import { conflict } from '#web/shell/save-kind.ts';

import { startInNode } from '../../tools/park-module.ts';
import { expectedSheets, shareCodesFile } from './share-codes.ts';

const skip = !existsSync(shareCodesFile) && `needs ${shareCodesFile}`;

test("Interactive PC's share codes give the same sheet", { skip }, async () => {
  const pc = await startInNode(createPc, 'pc');
  for (const { code, names, checks, status } of await expectedSheets()) {
    const session = new pc.Session(0);
    session.openLink({ b: code, flip: '', empty: '' });
    const { sheet } = pc.stateOf(session);
    const shown = sheet.fixed_kinds.split(' ').map((kind) => sheet[`name_${kind}`]);
    assert.deepEqual([shown, sheet.checks], [names, checks], code);
    assert.match(sheet.status, status, code);
  }
});

test('an import refuses a best that no round could score, and keeps every round that was played', async () => {
  const [best, round] = pcSaves(await startInNode(createSaves, 'saves')).kinds;
  assert.equal(best.label('brief.hard.living-room'), 'PC: best in Brief, Hard, Living room');
  assert.equal(best.describe({ stars: 3, seconds: 65 }, ''), '3 of 3 stars in 1:05');
  assert.equal(best.describe({ stars: 4, seconds: 65 }, ''), undefined);

  const session = new (await startInNode(createPc, 'pc')).Session(0);
  const untouched = toBase64(session.save(0));
  session.round().play('nextStep', 0, 0);
  const played = toBase64(session.save(0));
  const pinned = toBase64(readFileSync(new URL('../fixtures/pc-round-version-1.bin', import.meta.url)));
  assert.equal(round.describe(pinned, ''), 'Won’t boot, Hard');
  assert.equal(round.describe('AQID', ''), undefined);
  assert.deepEqual(
    [round.merge(played, untouched, ''), round.merge(untouched, played, ''), round.merge(played, pinned, '')],
    [played, played, conflict],
  );
});

test('an import describes a career, and two that were both played are a conflict', async () => {
  const [, , kind] = pcSaves(await startInNode(createSaves, 'saves')).kinds;
  const career = new (await startInNode(createCareer, 'pc_career')).Career(0);
  const untouched = toBase64(career.save());
  career.accept(0);
  const played = toBase64(career.save());
  const pinned = toBase64(readFileSync(new URL('../fixtures/pc-career-version-1.bin', import.meta.url)));
  assert.equal(kind.describe(pinned, ''), '3 jobs done, $200');
  assert.equal(kind.describe('AQID', ''), undefined);
  assert.deepEqual(
    [kind.merge(played, untouched, ''), kind.merge(untouched, played, ''), kind.merge(played, pinned, '')],
    [played, played, conflict],
  );
});

test('the exhibits find their parts by the words that people type', async () => {
  const exhibitRules = await startInNode(createExhibitRules, 'exhibit_rules');
  const sticks = 'ram_1 ram_2 ram_3 ram_4';
  const searches = {
    pc: {
      RAM: sticks,
      'ram sticks': sticks,
      memory: `${sticks} cpu cooler`,
      GPU: 'gpu',
      'graphics card': 'gpu',
      'video card': 'gpu',
      PSU: 'psu',
      SSD: 'nvme ssd_sata',
      HDD: 'nvme ssd_sata',
      'hard drive': 'nvme ssd_sata',
      NVMe: 'nvme',
      'M.2': 'nvme',
      mobo: 'motherboard',
      'mother board': 'motherboard',
      fans: 'fan_front fan_rear cooler',
      heatsink: 'cooler',
      wires: 'cables',
    },
    rod: { motor: 'engine_0', tires: 'wheel_2 wheel_5 wheel_3 wheel_4', muffler: 'exhaust_8' },
  };
  for (const [name, wanted] of Object.entries(searches)) {
    const read = (ending: string) =>
      readFileSync(new URL(`../../content/exhibits/${name}${ending}`, import.meta.url), 'utf8');
    const visit = exhibitRules.openSession(read('.json'), read('.copy.json'), 0);
    assert.ok(typeof visit !== 'string');
    const { parts } = visit.contents();
    for (const [words, names] of Object.entries(wanted))
      assert.deepEqual(
        visit.search(words).map((part) => parts[part].name),
        names.split(' '),
        words,
      );
  }
});
