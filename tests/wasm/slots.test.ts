// No released save has a second version yet, so these give one a history.
import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';

import { readSavesFile } from '#web/site/settings/saves-file.ts';
import { migrations } from '#web/shell/save-format.ts';
import { Slot } from '#web/shell/storage.ts';

migrations.push([/^toy\./, [(laps: number[]) => ({ laps: laps.toSorted() }), ({ laps }) => ({ laps, best: laps[0] })]]);

const slot = new Slot('toy.laps');
const textOf = (version: unknown, data: unknown) => JSON.stringify({ version, data });
const present = { laps: [4, 7], best: 4 };

beforeEach(() => {
  const texts = new Map<string, string>();
  const value = { getItem: (key) => texts.get(key) ?? null, setItem: (key, text) => texts.set(key, text) };
  Object.defineProperty(globalThis, 'localStorage', { value, configurable: true });
});

test('every older version reads as the present one, and reading writes nothing', () => {
  for (const text of [textOf(1, [7, 4]), textOf(2, { laps: [4, 7] }), textOf(3, present)]) {
    slot.put(text);
    assert.deepEqual(slot.read(), { state: 'found', data: present });
    assert.equal(slot.text(), text);
  }
});

test('an update starts from the migrated data, and stores the present version', () => {
  slot.put(textOf(1, [7, 4]));
  assert.ok(slot.update(({ data }) => ({ ...data, laps: [...data.laps, 9] })));
  assert.equal(slot.text(), textOf(3, { laps: [4, 7, 9], best: 4 }));
});

test('a save that cannot be migrated, or is from a later release, is not updated', () => {
  for (const [text, state] of [
    [textOf(1, 'no list'), 'damaged'],
    [textOf(0, [4]), 'damaged'],
    [textOf(1.5, [4]), 'damaged'],
    [textOf(4, present), 'fromLaterRelease'],
  ]) {
    slot.put(text);
    assert.deepEqual(slot.read(), { state });
    assert.ok(!slot.update(() => present));
    assert.equal(slot.text(), text);
  }
});

test('a saves file is held to the version of each save, not to one for all', async () => {
  const fileOf = (saves) => new Blob([JSON.stringify({ format: 'tinkeryard-saves', version: 1, saves })]);
  const { saves } = await readSavesFile(fileOf({ 'toy.old': textOf(1, [4]), 'toy.new': textOf(3, present) }));
  assert.deepEqual([...saves.keys()], ['toy.old', 'toy.new']);
  await assert.rejects(readSavesFile(fileOf({ sound: textOf(2, 'on') })), /"sound" is from a newer release/);
});
