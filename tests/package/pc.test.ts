// The exhibit and pc commands, as a script would use them.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

import { builtProgram, checkout, run, temporaryFolder } from './program.ts';

const scratch = temporaryFolder();
const shipped = join(checkout, 'content/exhibits');
const shareCodes = join(checkout, '../shared/data/pc/share-codes.json');

const part = (copy = 'lid') => ({ label: 'Lid', copy });
const sidecar = { schema: 1, model: '/models/box.gltf', parts: { lid: part() } };
const entry = { id: 'lid', label: 'Lid', group: 'box', summary: 'Flat.', function: 'Shuts.', whyItMatters: 'Dust.' };
const model = (...names: string[]) => ({
  asset: { version: '2.0' },
  nodes: names.map((name) => ({ name, mesh: 0 })),
  meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
  accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3' }],
  bufferViews: [{ buffer: 0, byteLength: 36 }],
  buffers: [{ uri: 'box.bin', byteLength: 36 }],
});

function exhibitCheck(sidecars: string[], program = builtProgram): string[] {
  const { status, stdout, stderr } = run(program, ['exhibit', 'check', ...sidecars]);
  assert.deepEqual([status, stderr], [stdout ? 1 : 0, '']);
  return stdout.split('\n').slice(0, -1);
}

/** Of a sound exhibit in which these files are replaced or, if undefined, left out. */
function problemsWith(changes: Record<string, object | string | undefined>): string[] {
  const folder = mkdtempSync(join(scratch, 'exhibit'));
  mkdirSync(join(folder, 'models'));
  const files = {
    'box.json': sidecar,
    'box.copy.json': { lid: entry },
    'models/box.gltf': model('lid'),
    'models/box.bin': '\0'.repeat(12) + '\0\0\0@'.padEnd(16, '\0') + '\0\0\0@'.padEnd(8, '\0'), // A triangle.
    ...changes,
  };
  for (const [name, content] of Object.entries(files)) {
    if (content) writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return exhibitCheck([join(folder, 'box.json')]).map((line) => line.replaceAll(`${folder}/`, ''));
}

function assertLines(lines: string[], ...patterns: RegExp[]): void {
  assert.equal(lines.length, patterns.length, lines.join('\n'));
  patterns.forEach((pattern, index) => assert.match(lines[index], pattern));
}

function pcCheck(code: string) {
  const { status, stdout } = run(builtProgram, ['pc', 'check', '--json', '--', code]);
  assert.equal(status, 0);
  return JSON.parse(stdout);
}

test('the shipped exhibits and the gearbox have no problems', () => {
  const gearbox = join(checkout, 'tests/fixtures/exhibits/gearbox.json');
  assert.deepEqual(exhibitCheck([join(shipped, 'pc.json'), join(shipped, 'rod.json'), gearbox]), []);
});

test('by default, the exhibits of the installed site are checked, and there must be some', () => {
  const prefix = join(scratch, 'installed');
  const program = join(prefix, 'bin/tinkeryard');
  const site = join(prefix, 'share/tinkeryard/site');
  cpSync(builtProgram, program);
  cpSync(join(dirname(builtProgram), '../lib'), join(prefix, 'lib'), { recursive: true });
  const { status, stderr } = run(program, ['exhibit', 'check']);
  assert.equal(status, 1);
  assert.match(stderr, /^tinkeryard: There is no exhibit in/);

  const fixtures = join(checkout, 'tests/fixtures/exhibits');
  for (const folder of [shipped, fixtures]) cpSync(folder, join(site, 'exhibits'), { recursive: true });
  rmSync(join(site, 'exhibits/models'), { recursive: true });
  assertLines(exhibitCheck([], program), /gearbox.json: model names/);
  cpSync(join(fixtures, 'models'), join(site, 'models'), { recursive: true });
  assert.deepEqual(exhibitCheck([], program), []);
});

test('files saved on Windows read the same', () => {
  const resaved = (value: object) => `\ufeff${JSON.stringify(value, null, '\t').replaceAll('\n', '\r\n')}`;
  const files = { 'box.json': sidecar, 'box.copy.json': { lid: entry }, 'models/box.gltf': model('lid') };
  assertLines(problemsWith(Object.fromEntries(Object.entries(files).map(([name, value]) => [name, resaved(value)]))));
});

test('bad JSON is placed by file, line and column', () => {
  const bad = '{\n  "a": 1,\n}';
  assertLines(problemsWith({ 'box.json': bad }), /^box.json: .*line 3, column 1/);
  assertLines(
    problemsWith({ 'models/box.gltf': bad, 'box.copy.json': bad }),
    /^models\/box.gltf: .*line 3, column 1/,
    /^box.copy.json: .*line 3, column 1/,
  );
});

test('every schema error gets a line that names its field', () => {
  assertLines(
    problemsWith({ 'box.json': { ...sidecar, schema: 3, parts: { lid: { label: '', copy: 'lid', order: 3 } } } }),
    /^box.json: schema must/,
    /^box.json: parts.lid.label must/,
    /^box.json: parts.lid.order must/,
  );
});

test('a missing file is named', () => {
  assertLines(problemsWith({ 'box.json': undefined }), /^box.json: .*No such file/);
  assertLines(problemsWith({ 'models/box.bin': undefined }), /^models\/box.gltf: Cannot read .*No such file/);
  assertLines(
    problemsWith({ 'models/box.gltf': undefined, 'box.copy.json': undefined }),
    /^box.json: model names "\/models\/box.gltf"/,
    /^box.copy.json: The copy book is needed/,
  );
  assertLines(problemsWith({ 'box.json': { ...sidecar, model: 'procedural:box' } }), /no such procedural model/);
});

test('node names that change, clash or are absent are reported', () => {
  const withNodes = (...names: string[]) => problemsWith({ 'models/box.gltf': model(...names) });
  assertLines(withNodes('lid', 'a b', 'a_b'), /"a b", which loads as "a_b"/, /2 nodes named "a_b"/);
  assertLines(withNodes('hinge'), /^box.json: parts.lid has no node/);
  assertLines(withNodes('lid', 'lid'), /^box.json: parts.lid has 2 nodes/, /2 nodes named "lid"/);
});

test('a missing or mismatched copy entry is reported once', () => {
  assertLines(problemsWith({ 'box.copy.json': { lid: { ...entry, id: 'top' } } }), /^box.copy.json: lid.id must/);
  assertLines(
    problemsWith({
      'box.json': { ...sidecar, parts: { lid: part('top'), flap: part('top') } },
      'models/box.gltf': model('lid', 'flap'),
    }),
    /^box.copy.json: top is missing/,
  );
});

test('a procedural part must be in the sidecar', () => {
  const rod = JSON.parse(readFileSync(join(shipped, 'rod.json'), 'utf8'));
  delete rod.parts.axles;
  assertLines(
    problemsWith({ 'box.json': rod, 'box.copy.json': readFileSync(join(shipped, 'rod.copy.json'), 'utf8') }),
    /^box.json: parts lacks the model's part "axles"/,
  );
});

test('an empty or senseless code gives the shipped build', () => {
  const picks = { case: 0, motherboard: 0, cpu: 0, cooler: 1, ram: 1, gpu: 2, psu: 1, nvme: 1, ssd: 0, fan: 1 };
  for (const code of ['', '-g3', '--json', 'check', '[g3]']) assert.deepEqual(pcCheck(code), { picks, broken: [] });
  assert.deepEqual(JSON.parse(run(builtProgram, ['pc', 'check', '', '--json']).stdout).picks, picks);
  assert.equal(run(builtProgram, ['pc', 'check']).status, 2);
});

test('a build that breaks rules is described with its total and each reason, and still exits 0', () => {
  const { status, stdout } = run(builtProgram, ['pc', 'check', 'c1g3']);
  const { broken } = pcCheck('c1g3');
  assert.equal(status, 0);
  assert.ok(broken.includes('gpu-case'));
  assert.match(stdout, /^Total +\$\d,\d{3} +c1m0/m);
  assert.equal(stdout.match(/^(Blocking|Warning): \w/gm)?.length, broken.length);
  assert.match(run(builtProgram, ['pc', 'check', '']).stdout, /Everything fits/);
});

test('fans that are turned round and sticks that are left out are judged too', () => {
  const { stdout } = run(builtProgram, ['pc', 'check', '', '--flip', 'rear', '--empty', '13']);
  assert.match(stdout, /^Total +\$1,709[^]*it has 32 GB[^]*^Warning: Airflow: The rear fan blows in/m);
  assert.equal(run(builtProgram, ['pc', 'check', '', '--flip', 'top']).status, 2);
});

test(
  "Interactive PC's share codes give the same answers",
  { skip: !existsSync(shareCodes) && `needs ${shareCodes}` },
  () => {
    const vectors = JSON.parse(readFileSync(shareCodes, 'utf8'));
    assert.ok(vectors.length > 0);
    for (const { code, picks, broken } of vectors) assert.deepEqual(pcCheck(code), { picks, broken }, code);
  },
);
