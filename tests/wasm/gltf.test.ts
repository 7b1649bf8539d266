// Model files in and out of the modules that ship, judged by other people's readers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { crc32 } from 'node:zlib';

import { validateBytes } from 'gltf-validator';
import { Box3, Texture, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { USDLoader } from 'three/addons/loaders/USDLoader.js';

import createModelViewer, { type LoadedModel } from '#wasm/model_viewer.js';
import createWriter from '#wasm/model_writer.js';
import createViewer from '#wasm/viewer.js';
import { orThrow } from '#web/shell/loading.ts';

import { startInNode } from '../../tools/park-module.ts';
import { bumps, corners, dressedModel, dressedParts, webp } from '../browser/support/dressed-model.ts';
import { png } from '../browser/support/models.ts';

const reader = await startInNode(createModelViewer, 'model_viewer');
const writer = await startInNode(createWriter, 'model_writer');
const viewer = await startInNode(createViewer, 'viewer');

const gearboxSidecar = readFileSync('tests/fixtures/exhibits/gearbox.json', 'utf8');
const gearbox = readFileSync(`tests/fixtures/exhibits${JSON.parse(gearboxSidecar).model}`);

const read = (file: Uint8Array, sideFiles: Uint8Array[] = []) => reader.readModel(file, sideFiles, undefined);

function exported(sidecar: string, model?: LoadedModel): Uint8Array {
  const opened = orThrow(model ? reader.openViewer(sidecar, model) : viewer.openViewer(sidecar));
  const packed = opened.packForExport();
  opened.delete();
  return packed;
}

const exportedGearbox = () => exported(gearboxSidecar, orThrow(read(gearbox)));
const usdzScene = (packed: Uint8Array) => new USDLoader().parse(orThrow(writer.writeUsdz(packed, true, [])).buffer);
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

function exportedDressed(label?: Buffer): Uint8Array {
  const parts = dressedParts.map((name, index) => [`part${index}`, { label: name, nodes: [name.replace(' ', '_')] }]);
  const sidecar = { schema: 2, model: '/models/dressed.glb', parts: Object.fromEntries(parts) };
  return exported(JSON.stringify(sidecar), orThrow(read(dressedModel(label))));
}

/** A viewer works them out for itself, as it did for the model. */
const noTangents = 'MESH_PRIMITIVE_GENERATED_TANGENT_SPACE';

/** Node cannot decode pictures, so each stands as an empty texture that is named by its bytes. */
async function materialsIn(file: Uint8Array): Promise<unknown[]> {
  const loader = new GLTFLoader().register((parser) => ({
    name: 'undecoded pictures',
    async loadTexture(index: number) {
      const { bufferView } = parser.json.images[parser.json.textures[index].source];
      const name = String(crc32(new Uint8Array(await parser.getDependency('bufferView', bufferView))));
      return Object.assign(new Texture(), { name });
    },
  }));
  // A model keeps its factors as bytes.
  const roughly = (key: string, value: unknown) => (typeof value === 'number' ? Math.round(value * 20) : value);
  const plain = (value) => {
    if (!value?.isTexture) return value?.isColor ? value.toArray() : value;
    return [value.name, value.channel, value.offset, value.rotation, value.repeat];
  };
  const { scene } = await loader.parseAsync(file.buffer, '');
  return scene.children.map(({ material }) =>
    Object.entries(material)
      .filter(([key]) => key !== 'uuid' && key !== 'userData')
      .map(([key, value]) => `${key} ${JSON.stringify(plain(value), roughly)}`),
  );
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
    const file = orThrow(writer.writeGlb(exported(sidecar), true));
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
    const glb = await glbScene(orThrow(writer.writeGlb(packed, false)));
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
  assert.deepEqual(reader.needsOf(gearbox).sideFiles, []);
  const opened = orThrow(reader.openViewer(gearboxSidecar, orThrow(read(gearbox))));
  assert.equal(opened.probe().parts.length, 9);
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

test('a USDZ’s files are stored, aligned and checksummed, and its pictures are as they came', () => {
  const packed = exportedDressed(webp([0, 90, 255, 255]));
  assert.deepEqual(
    writer.webpPicturesOf(packed).map(({ name, wantedType }) => [name, wantedType]),
    [['label', 'image/png']],
  );
  const converted = png(1, () => [0, 90, 255]);
  const zip = Buffer.from(orThrow(writer.writeUsdz(packed, true, [converted])));
  const files: Buffer[] = [];
  for (let at = 0; zip.toString('latin1', at, at + 4) === 'PK\x03\x04';) {
    const start = at + 30 + zip.readUInt16LE(at + 26) + zip.readUInt16LE(at + 28);
    const file = zip.subarray(start, start + zip.readUInt32LE(at + 18));
    assert.deepEqual([zip.readUInt16LE(at + 8), start % 64, zip.readUInt32LE(at + 14)], [0, 0, crc32(file)]);
    files.push(file);
    at = start + file.length;
  }
  assert.deepEqual(files.slice(1), [corners, bumps, converted]);
});

test('a textured model’s GLB passes the Khronos validator, with each picture once and its parts’ labels', async () => {
  const label = webp([0, 90, 255, 255]);
  const file = Buffer.from(orThrow(writer.writeGlb(exportedDressed(label), false)));
  const { issues, info } = await validateBytes(new Uint8Array(file), { ignoredIssues: [noTangents] });
  assert.deepEqual([issues.numErrors, issues.numWarnings], [0, 0], JSON.stringify(issues.messages));
  const original = await validateBytes(new Uint8Array(dressedModel(label)));
  assert.deepEqual(info.extensionsUsed.sort(), original.info.extensionsUsed.sort());
  for (const picture of [corners, bumps, label]) {
    assert.ok(file.includes(picture) && file.indexOf(picture) === file.lastIndexOf(picture));
  }
  const { nodes } = JSON.parse(file.toString('utf8', 20, 20 + file.readUInt32LE(12)));
  assert.deepEqual(
    nodes.map(({ name }) => name),
    dressedParts,
  );
});

test('three.js finds the same materials in a textured model’s GLB as in the model', async () => {
  const file = orThrow(writer.writeGlb(exportedDressed(), false));
  assert.deepEqual(await materialsIn(file), await materialsIn(new Uint8Array(dressedModel())));
});

test('a name that looks like syntax breaks neither format', async () => {
  const packed = orThrow(read(...triangle('"} /* # (\n= [é'))).packed();
  assert.equal((await validateBytes(orThrow(writer.writeGlb(packed, false)))).issues.numErrors, 0);
  assertNear(new Box3().setFromObject(usdzScene(packed)).max, new Vector3(1, 1, 0));
});

test('side files are named, and a bad file gives a reason', () => {
  const [file] = triangle('a');
  assert.deepEqual(reader.needsOf(file).sideFiles, ['my triangle.bin']);
  assert.match(String(read(file)), /"my triangle.bin" is missing/);
  assert.match(String(read(gearbox.subarray(0, 999))), /cut short/);
  assert.match(String(reader.needsOf(gearbox.subarray(0, 999))), /cut short/);
  const wrapsRound = Buffer.from(gearbox);
  wrapsRound.writeUInt32LE(2 ** 32 - 4, 12);
  assert.match(String(read(wrapsRound)), /cut short/);
  const huge = new Uint8Array(reader.maxModelBytes + 1);
  assert.match(String(read(huge)), /limit of 128 MiB/);
  assert.match(String(read(file, [huge, huge])), /limit of 128 MiB/);
  assert.match(String(writer.writeUsdz(new Uint8Array(), true, [])), /nothing to export/);
});
