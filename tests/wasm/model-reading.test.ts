// What reading a model does differently in WebAssembly: Draco is a module of its own, and numbers could round otherwise.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import createDraco from '#wasm/draco.js';
import createModelViewer, { type LoadedModel } from '#wasm/model_viewer.js';
import createWriter from '#wasm/model_writer.js';
import { orThrow } from '#web/shell/loading.ts';

import { startInNode } from '../../tools/park-module.ts';
import { glb, type Shape } from '../browser/support/models.ts';

const reader = await startInNode(createModelViewer, 'model_viewer');
const writer = await startInNode(createWriter, 'model_writer');
const draco = await startInNode(createDraco, 'draco');

/** Of each node that has any, as an export shows them. */
function triangleCounts(model: LoadedModel): number[] {
  const file = Buffer.from(orThrow(writer.writeGlb(model.packed(), false)));
  const { nodes, meshes, accessors } = JSON.parse(file.toString('utf8', 20, 20 + file.readUInt32LE(12)));
  return nodes
    .filter(({ mesh }) => mesh !== undefined)
    .map(({ mesh }) => meshes[mesh].primitives.reduce((sum, { indices }) => sum + accessors[indices].count / 3, 0));
}

test('a Draco model is read with the decoder’s module, and damage is named', () => {
  const file = readFileSync('tests/fixtures/draco-sheets.glb');
  assert.deepEqual(reader.needsOf(file), { sideFiles: [], needsDraco: true });
  assert.deepEqual(triangleCounts(orThrow(reader.readModel(file, [], draco))), [144, 72]);
  file.fill(0xff, file.indexOf('DRACO') + 20, file.indexOf('DRACO') + 80);
  assert.match(String(reader.readModel(file, [], draco)), /has Draco data that is cut short or damaged/);
});

test('separate pieces are numbered as tests/native/engine/gltf/separate_pieces_test.cpp pins them', () => {
  for (const [triangles, pinned] of [
    [2_000, 3920602884],
    [60_000, 3775745960],
  ] as const) {
    const shape: Shape = { positions: [], normals: [], coordinates: [], indices: [] };
    for (let at = 0; at < triangles; ++at) {
      const [x, y, z, size] = [(at * 7) % 101, (at * 11) % 103, (at * 13) % 107, 0.0625 * (1 + (at % 13))];
      shape.positions.push(x, y, z, x + size, y, z, x, y + size, z);
      shape.normals.push(0, 0, 1, 0, 0, 1, 0, 0, 1);
      shape.coordinates.push(0, 0, 0, 0, 0, 0);
      shape.indices.push(3 * at, 3 * at + 1, 3 * at + 2);
    }
    const file = glb([{ shape }], ({ nodes }) => Object.assign(nodes[0] ?? {}, { rotation: [0.1, 0.7, 0.1, 0.7] }));
    const counts = triangleCounts(orThrow(reader.readModel(file, [], undefined)));
    assert.equal(
      counts.reduce((hash, count) => (hash * 31 + count) % 2 ** 32, 0),
      pinned,
    );
  }
});
