// From a model to a served exhibit, with only an installed copy.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { before, test } from 'node:test';

import { glb, gltf, png, stack } from '../browser/support/models.ts';
import { checkout, patience, run, serve, start, temporaryFolder } from './program.ts';

const scratch = temporaryFolder();
const program = join(scratch, 'installed/bin/tinkeryard');
before(() => {
  execFileSync('cmake', ['--install', join(checkout, 'build/native'), '--prefix', join(scratch, 'installed')]);
});

const wood = png(8, (x, y) => [x * 30, y * 30, 0]);
const wooden = (picture: string | Buffer) => stack(3, () => ({ picture }));
const exhibit = (...args: string[]) => run(program, ['exhibit', ...args]);

function folderWith(files: Record<string, string | Buffer>, folder = mkdtempSync(join(scratch, 'files '))): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

function made(folder = join(folderWith({}), 'out')): string {
  const { status, stderr } = exhibit('new', folderWith({ 'toy_box.glb': glb(wooden(wood)) }), '-o', folder);
  assert.deepEqual([status, stderr], [0, '']);
  return folder;
}

function edit(path: string, changes: object): void {
  writeFileSync(path, JSON.stringify({ ...(JSON.parse(readFileSync(path, 'utf8')) as object), ...changes }));
}

/** `fetch` would tidy the path first. */
const statusOf = (port: number, path: string) =>
  new Promise((resolve) =>
    get({ host: '127.0.0.1', port, path }, (response) => {
      resolve(response.resume().statusCode);
    }),
  );

test('a model with side files becomes a folder that passes its check and is served', patience, async (t) => {
  const { text, bin } = gltf(wooden('Textures\\Oak%20wood.PNG'), 'box.bin');
  const model = join(folderWith({ 'box.gltf': text, 'box.bin': bin, 'textures/oak wood.png': wood }), 'box.gltf');
  assert.equal(exhibit('check', model).stdout, `${model} is fine: 3 parts.\n`);
  const folder = join(folderWith({}), 'all/歯車 (2)');
  assert.match(exhibit('new', model, '-o', folder).stdout, /^Made "Box", with 3 parts[^]*serve --exhibits/);
  assert.ok(readFileSync(join(folder, 'models/model.glb')).includes(wood));
  assert.match(readFileSync(join(folder, 'embed.txt'), 'utf8'), /^<iframe /);
  for (const path of [folder, dirname(folder)]) {
    const { status, stdout } = exhibit('check', path);
    assert.deepEqual([status, stdout], [0, `${folder} is fine: 3 parts.\n`]);
  }

  const { origin } = await serve(t, program, ['--public-url', 'https://example.org/games'], {
    TINKERYARD_EXHIBITS: dirname(folder),
  });
  const list = await (await fetch(`${origin}/games/exhibits`)).text();
  const address = `${origin}/games/${/href="(exhibits\/[^"]+)"/.exec(list)?.[1] ?? ''}`;
  const files = readdirSync(join(folder, 'viewer')).map((name) => `viewer/${name}`);
  for (const path of ['exhibit.json', 'exhibit.copy.json', 'models/model.glb', ...files]) {
    const served = Buffer.from(await (await fetch(address + path)).arrayBuffer());
    assert.ok(served.equals(readFileSync(join(folder, path))), path);
  }
  assert.match(await (await fetch(address)).text(), /<script src="viewer\/[^"]+"><\/script>/);
  const typed = await fetch(`${origin}/games/exhibits/歯車 (2)?part=a`);
  assert.equal(decodeURIComponent(typed.url), `${origin}/games/exhibits/歯車 (2)/?part=a`);
  assert.equal((await fetch(`${origin}/games/exhibits/pc.json`)).status, 200);
});

test('edits and new folders show at once, and an unchanged model is not sent again', patience, async (t) => {
  const all = folderWith({});
  const { origin } = await serve(t, program, ['--exhibits', all]);
  const textAt = async (path: string) => (await fetch(`${origin}/exhibits/${path}`)).text();
  assert.match(await textAt(''), /<ul><\/ul>/);
  edit(join(made(join(all, 'box')), 'exhibit.page.json'), { headline: '<b>{{exhibits}}' });
  assert.match(await textAt(''), />&lt;b&gt;\{\{exhibits\}\}<\/h2>/);
  assert.match(await textAt('box/'), /<title>&lt;b&gt;\{\{exhibits\}\}<\/title>/);

  const model = `${origin}/exhibits/box/models/model.glb`;
  const headers = { 'If-None-Match': (await fetch(model, { method: 'HEAD' })).headers.get('ETag') ?? '' };
  assert.equal((await fetch(model, { headers })).status, 304);
  writeFileSync(join(all, 'box/models/model.glb'), 'new');
  assert.equal(await (await fetch(model, { headers })).text(), 'new');
});

test('one exhibit can be served alone, and the start-up lines say where', patience, async (t) => {
  const { firstLine, laterLines } = await start(t, program, ['serve', '--port', '0', '--exhibits', `${made()}/.`]);
  const url = firstLine.replace('Tinkeryard is at ', '');
  const next = await laterLines[Symbol.asyncIterator]().next();
  assert.equal(next.value, `The exhibits are at ${url}exhibits/`);
  assert.match(await (await fetch(`${url}exhibits/out/`)).text(), /<title>Toy box<\/title>/);
  const { status, stderr } = run(program, ['serve', '--port', '0', '--exhibits', join(scratch, 'absent')]);
  assert.equal(status, 1);
  assert.match(stderr, /cannot read the exhibits in .*No such file/);
});

test("a stranger's folder gives only its own data, and only its page may be framed", patience, async (t) => {
  const outside = made();
  const all = folderWith({ 'notes.txt': 'private' });
  const folder = made(join(all, 'box'));
  const { text, bin } = gltf(
    ['page.html', 'link.png', 'pipe.png'].flatMap((picture) => wooden(picture)),
    'box.bin',
  );
  const script = readdirSync(join(folder, 'viewer')).find((name) => name.endsWith('.js')) ?? '';
  const theirs = ['index.html', `viewer/${script}`, 'viewer/more.js', 'models/page.html', 'notes.txt'];
  folderWith({ 'models/box.gltf': text, 'models/box.bin': bin }, folder);
  folderWith(Object.fromEntries(theirs.map((path) => [path, 'theirs'])), folder);
  edit(join(folder, 'exhibit.json'), { model: '/models/box.gltf' });
  symlinkSync(join(all, 'notes.txt'), join(folder, 'models/link.png'));
  execFileSync('mkfifo', [join(folder, 'models/pipe.png')]);
  symlinkSync(outside, join(all, 'linked'));

  const { origin, port } = await serve(t, program, ['--exhibits', all]);
  const at = (path: string) => fetch(`${origin}/exhibits/${path}`);
  for (const path of ['', 'index.html', `viewer/${script}`])
    assert.notEqual(await (await at(`box/${path}`)).text(), 'theirs');
  assert.ok(bin.equals(Buffer.from(await (await at('box/models/box.bin')).arrayBuffer())));
  const { headers } = await at('box/models/page.html');
  assert.equal(headers.get('Content-Type'), 'application/octet-stream');
  assert.match(headers.get('Content-Security-Policy') ?? '', /sandbox/);
  const unnamed = ['viewer/more.js', 'notes.txt', 'models/model.glb', 'models/link.png', 'models/pipe.png'];
  const climbing = ['../notes.txt', '%2e%2e%2fnotes.txt', 'exhibit.json%00x'];
  for (const path of [...[...unnamed, ...climbing].map((name) => `box/${name}`), 'notes.txt', 'linked/', '%2e%2e/'])
    assert.equal(await statusOf(port, `/exhibits/${path}`), 404, path);

  const policyOf = async (path: string) => (await at(path)).headers.get('Content-Security-Policy') ?? '';
  assert.match(await policyOf('box/'), /^default-src 'none'; script-src 'self'(?!.*frame-ancestors)/);
  for (const path of ['', 'absent/', '../settings']) assert.match(await policyOf(path), /frame-ancestors 'none'/);
});

test('a side file is never read through a link that leads out, or from a pipe', () => {
  const { text, bin } = gltf(wooden('wood.png'), 'box.bin');
  const outside = folderWith({ 'box.bin': bin, 'wood.png': wood, 'a/box.gltf': text, 'b/box.gltf': text });
  symlinkSync('../box.bin', join(outside, 'a/box.bin'));
  execFileSync('mkfifo', [join(outside, 'b/box.bin')]);
  const out = join(outside, 'new/out');
  assert.match(exhibit('new', join(outside, 'a/box.gltf'), '-o', out).stderr, /box.bin.*leads outside its folder/);
  assert.match(exhibit('new', join(outside, 'b/box.gltf'), '-o', out).stderr, /box.bin.*not an ordinary file/);
  assert.ok(!existsSync(dirname(out)));

  folderWith({ 'c/box.gltf': text, 'c/box.bin': bin }, outside);
  symlinkSync('../wood.png', join(outside, 'c/wood.png'));
  assert.match(exhibit('new', join(outside, 'c'), '-o', out).stdout, /^Warning: .*wood.png/m);
  assert.ok(!readFileSync(join(out, 'models/model.glb')).includes(wood));
});

test('a model cannot have a hidden file published with it', () => {
  const folder = folderWith({ 'box.glb': glb(wooden('.private/key')), '.private/key': 'secret' });
  assert.match(exhibit('new', join(folder, 'box.glb'), '-o', join(folder, 'out')).stdout, /key" is hidden/);
  assert.ok(!readFileSync(join(folder, 'out/models/model.glb')).includes('secret'));
});

test('the check names what cannot be shown, and each mistake of an edit', () => {
  const damaged = Buffer.from(wood).fill(0, 45, 60);
  const models = folderWith({
    'missing.glb': glb(wooden('oak.png')),
    'damaged.glb': glb(wooden(damaged)),
    'a.obj': 'v',
  });
  for (const [name, problem] of Object.entries({
    'missing.glb': /oak.png/,
    'damaged.glb': /damaged|decode/,
    'a.obj': /Export it as glTF/,
  })) {
    const { status, stdout } = exhibit('check', join(models, name));
    assert.equal(status, 1, name);
    assert.match(stdout.replace(join(models, name), ''), problem);
  }

  const folder = folderWith({ 'exhibit.copy.json': '{\n,}', 'exhibit.page.json': '{}' }, made());
  edit(join(folder, 'exhibit.json'), { parts: { lid: { label: 'Lid' } } });
  const { status, stdout } = exhibit('check', folder);
  assert.equal(status, 1);
  assert.match(stdout, /page.json: headline is missing[^]*copy.json: .*line 2[^]*exhibit.json: parts.lid has the node/);
});

test('the check names typos in each file, and notes a node that is in no part', () => {
  const folder = made();
  const sidecar = join(folder, 'exhibit.json');
  const { parts } = JSON.parse(readFileSync(sidecar, 'utf8')) as { parts: object };
  edit(sidecar, { parts: Object.fromEntries(Object.entries(parts).slice(1)), xrey: [] });
  edit(join(folder, 'exhibit.page.json'), { credits: 'Me' });
  for (const path of [folder, sidecar]) {
    const { status, stdout } = exhibit('check', path);
    assert.equal(status, 1);
    for (const line of [/mean "xray"/, /page.json: .*mean "credit"/, /copy.json: .*the entry/, /^Note: .*stays still/m])
      assert.match(stdout, line);
  }
});

test('a picture that is not to be had keeps its real cause in the folder', () => {
  const pointer = 'version https://git-lfs.github.com/spec/v1\n';
  const causes = { 'https://example.org/a.png': /at a URL/, '../a.png': /not inside/, 'b.png': /Git LFS/ };
  for (const [address, cause] of Object.entries(causes)) {
    const folder = folderWith({ 'box.glb': glb(wooden(address)), 'b.png': pointer });
    assert.match(exhibit('new', join(folder, 'box.glb'), '-o', join(folder, 'out')).stdout, cause);
    assert.match(exhibit('check', join(folder, 'out')).stdout, cause);
  }
});

test('the help and a new exhibit point to the studio', () => {
  assert.match(exhibit('--help').stdout, /\/studio/);
  assert.match(exhibit('new', made(), '-o', folderWith({})).stdout, /"explode"[^]*"hidden"[^]*\/studio/);
});

test('hundreds of nodes that have no name, or the same one, are no problem', () => {
  const model = glb(stack(400, (index) => ({ name: index % 2 === 0 ? undefined : 'Bolt' })));
  const folder = join(folderWith({}), 'out');
  assert.equal(exhibit('new', folderWith({ 'bolts.glb': model }), '-o', folder).status, 0);
  assert.match(exhibit('check', folder).stdout, /is fine: 400 parts/);
});

test('an exhibit is copied with its words, and never over anyone’s files', () => {
  const folder = made();
  edit(join(folder, 'exhibit.page.json'), { headline: 'Mine' });
  const empty = folderWith({});
  assert.match(exhibit('new', folder, '-o', empty).stdout, /^Made "Mine"/);
  assert.deepEqual(readdirSync(empty), readdirSync(folder));

  const { status, stderr } = exhibit('new', made(), '-o', folder);
  assert.equal(status, 1);
  assert.match(stderr, /Name a new or empty folder/);
  assert.match(readFileSync(join(folder, 'exhibit.page.json'), 'utf8'), /Mine/);
});

test('nothing is left if the files cannot all be written', () => {
  const parent = folderWith({});
  const limited = ['-c', 'trap "" XFSZ; ulimit -f 20; exec "$@"', '-', program, 'exhibit', 'new', made()];
  const { status, stderr } = spawnSync('bash', [...limited, '-o', join(parent, 'a/b')], { encoding: 'utf8' });
  assert.equal(status, 1);
  assert.match(stderr, /Cannot write/);
  assert.deepEqual(readdirSync(parent), []);
});
