import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import createWriter from '#wasm/link_writer.js';
import { orThrow, startModule } from '#web/shell/loading.ts';

import { startPark } from '../../tools/park-module.ts';

const codeOf = (name: string) => WebAssembly.compile(readFileSync(`build/wasm/bin/${name}.wasm`));
const writer = await startModule(createWriter, await codeOf('link_writer'));
const park = await startPark();

test('a link that was written natively opens here, and its map is written as the same bytes', () => {
  const native = readFileSync('tests/fixtures/link-version-2.bin');
  const packed = orThrow(park.expandLink(native));
  const { objects } = JSON.parse(Buffer.from(orThrow(park.unpack(packed)).map).toString());
  assert.deepEqual(objects.at(-1).position, [30.1 / 3, 0, -31.000001]);
  const mapBytes = 1000;
  assert.deepEqual(Buffer.from(orThrow(writer.shorten(packed, 1424)).slice(0, mapBytes)), native.subarray(0, mapBytes));
});
