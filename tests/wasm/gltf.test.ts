// Model files in and out of the modules that ship, judged by other people's readers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { crc32 } from 'node:zlib';

import { validateBytes } from 'gltf-validator';
import { Box3, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { USDLoader } from 'three/addons/loaders/USDLoader.js';

import createGltf from '#wasm/gltf.js';
import createModelViewer from '#wasm/model_viewer.js';
import createViewer from '#wasm/viewer.js';
import { orThrow } from '#web/shell/loading.ts';

import { startInNode } from '../../tools/park-module.ts';

const gltf = await startInNode(createGltf, 'gltf');
const viewer = await startInNode(createViewer, 'viewer');
const modelViewer = await startInNode(createModelViewer, 'model_viewer');

const gearboxSidecar = readFileSync('tests/fixtures/exhibits/gearbox.json', 'utf8');
const gearbox = readFileSync(`tests/fixtures/exhibits${JSON.parse(gearboxSidecar).model}`);

const openGearbox = () =>
  orThrow(modelViewer.openViewer(gearboxSidecar, orThrow(modelViewer.readModel(gearbox, [], undefined))));

function exported(sidecar: string, opened = orThrow(viewer.openViewer(sidecar))): Uint8Array {
  const model = opened.packForExport();
  opened.delete();
  return model;
}

const exportedGearbox = () => exported(gearboxSidecar, openGearbox());
const usdzScene = (packed: Uint8Array) => new USDLoader().parse(orThrow(gltf.writeUsdz(packed)).buffer);
const glbScene = async (file: Uint8Array) => (await new GLTFLoader().parseAsync(file.buffer, '')).scene;

function assertNear(actual: Vector3, expected: Vector3): void {
  assert.ok(actual.distanceTo(expected) < 0.001, `${actual.toArray()} is not ${expected.toArray()}`);
}

function looksOf(root): string[] {
  const looks = new Set<string>();
  root.traverse(({ material }) => {
    if (!material) return;
    const figures = [material.roughness, material.metalness, material.opacity].map((share) => Math.round(share * 255));
    looks.add([material.color.getHexString(), material.emissive.getHexString(), ...figures].join(' '));
  });
  return [...looks].sort();
}

/** One triangle, whose buffer is a side file. */
function triangle(name: string): [Uint8Array, Uint8Array[]] {
  const file = {
    asset: { version: '2.0' },
    nodes: [{ name, mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3' }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ uri: 'my%20triangle.bin', byteLength: 36 }],
  };
  return [Buffer.from(JSON.stringify(file)), [new Uint8Array(Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0).buffer)]];
}

for (const [name, metresHigh] of [
  ['pc', [0.3, 0.6]],
  ['rod', [1, 2.5]],
] as const) {
  const sidecar = readFileSync(`content/exhibits/${name}.json`, 'utf8');

  test(`the ${name}'s GLB passes the Khronos validator, with every part and no extension`, async (t) => {
    const file = orThrow(gltf.writeGlb(exported(sidecar), true));
    const { issues, info } = await validateBytes(file);
    assert.deepEqual([issues.numErrors, issues.numWarnings], [0, 0], JSON.stringify(issues.messages));
    assert.equal(info.extensionsUsed, undefined);
    const scene = await glbScene(file);
    for (const part of Object.keys(JSON.parse(sidecar).parts)) assert.ok(scene.getObjectByName(part), part);
    t.diagnostic(`${info.totalTriangleCount} triangles in ${file.length} bytes`);
  });

  test(`the ${name}'s USDZ stands on the floor in metres, and matches its GLB`, async () => {
    const packed = exported(sidecar);
    const usdz = usdzScene(packed);
    const glb = await glbScene(orThrow(gltf.writeGlb(packed, false)));
    const box = new Box3().setFromObject(usdz);
    assert.ok(box.max.y > metresHigh[0] && box.max.y < metresHigh[1], `it is ${box.max.y} m high`);
    assertNear(box.getCenter(new Vector3()), new Vector3(0, box.max.y / 2, 0));
    assertNear(box.max, new Box3().setFromObject(glb).max);
    assert.deepEqual(looksOf(usdz), looksOf(glb));
  });
}

test('the gearbox is valid, and opens in the viewer with nine parts', async () => {
  const { issues, info } = await validateBytes(new Uint8Array(gearbox));
  assert.equal(issues.numErrors, 0);
  assert.deepEqual(info.extensionsRequired.sort(), ['EXT_meshopt_compression', 'KHR_mesh_quantization']);
  assert.deepEqual(gltf.sideFilesOf(gearbox), []);
  assert.equal(openGearbox().probe().parts.length, 9);
});

test('the gearbox keeps its size and colours all the way to USDZ', () => {
  const scene = usdzScene(exportedGearbox());
  assertNear(
    new Box3().setFromObject(scene.getObjectByName('base')).getSize(new Vector3()),
    new Vector3(0.39, 0.028, 0.2),
  );
  assert.deepEqual(looksOf(scene.getObjectByName('guard')), ['cfe8f2 000000 26 0 77']);
  assert.ok(looksOf(scene.getObjectByName('gear')).includes('e0b04c 000000 89 255 255'));
});

test('a USDZ is stored, aligned and checksummed', () => {
  const zip = Buffer.from(orThrow(gltf.writeUsdz(exportedGearbox())));
  const start = 30 + zip.readUInt16LE(26) + zip.readUInt16LE(28);
  assert.deepEqual([zip.readUInt16LE(8), start % 64], [0, 0]);
  assert.equal(zip.readUInt32LE(14), crc32(zip.subarray(start, start + zip.readUInt32LE(18))));
});

test('a name that looks like syntax breaks neither format', async () => {
  const packed = orThrow(gltf.readModel(...triangle('"} /* # (\n= [é')));
  assert.equal((await validateBytes(orThrow(gltf.writeGlb(packed, false)))).issues.numErrors, 0);
  assertNear(new Box3().setFromObject(usdzScene(packed)).max, new Vector3(1, 1, 0));
});

test('side files are named, and a bad file gives a reason', () => {
  const [file] = triangle('a');
  assert.deepEqual(gltf.sideFilesOf(file), ['my triangle.bin']);
  assert.match(String(gltf.readModel(file, [])), /"my triangle.bin" is missing/);
  assert.match(String(gltf.readModel(gearbox.subarray(0, 999), [])), /cut short/);
  assert.deepEqual(gltf.sideFilesOf(gearbox.subarray(0, 999)), []);
  const wrapsRound = Buffer.from(gearbox);
  wrapsRound.writeUInt32LE(2 ** 32 - 4, 12);
  assert.match(String(gltf.readModel(wrapsRound, [])), /cut short/);
  const huge = new Uint8Array(gltf.maxModelBytes + 1);
  assert.match(String(gltf.readModel(huge, [])), /limit of 128 MiB/);
  assert.match(String(gltf.readModel(file, [huge, huge])), /limit of 128 MiB/);
  assert.match(String(gltf.writeUsdz(new Uint8Array())), /nothing to export/);
});
