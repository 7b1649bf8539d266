// `tinkeryard export-site`: what it writes, and what it refuses.
import assert from 'node:assert/strict';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { builtProgram, checkout, run, temporaryFolder } from './program.ts';

const exportSite = (...args: string[]) => run(builtProgram, ['export-site', ...args]);
const namesIn = (folder: string) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();

function exported(): string {
  const folder = join(temporaryFolder(), 'new/folder');
  const { status, stdout, stderr } = exportSite(folder);
  assert.equal(status, 0, stderr);
  assert.match(stdout, /^Exported \d+ files to /);
  return folder;
}

function assertRefused(args: string[], cause: RegExp): void {
  const { status, stderr } = exportSite(...args);
  assert.equal(status, 1);
  assert.match(stderr, cause);
}

test('every page is marked, and every link in it leads to a file of the export', () => {
  const folder = exported();
  // The kit's pages are for other people's sites.
  const pages = namesIn(folder).filter((name) => name.endsWith('.html') && !name.startsWith('exhibit-kit/'));
  for (const page of ['index.html', '404.html', 'park/play/courtyard/index.html', 'cursors/practice/index.html'])
    assert.ok(pages.includes(page), page);
  for (const page of pages) {
    const html = readFileSync(join(folder, page), 'utf8');
    assert.match(html, /^<!doctype html><html data-static /, page);
    const base = /<base href="([^"]*)">/.exec(html)?.[1];
    if (base === undefined) continue;
    const root = new URL(base, `http://host/sub/${page}`);
    assert.equal(root.pathname, '/sub/', page);
    for (const [, link] of html.matchAll(/<(?!base)\w+ [^>]*?(?:href|src)="(?!https:)([^"#?]*)/g)) {
      const target = join(folder, link);
      const file = existsSync(target) && statSync(target).isDirectory() ? join(target, 'index.html') : target;
      assert.ok(existsSync(file), `${page} links to ${link}`);
    }
  }
});

test('the server’s pages, templates and compressed copies are left out', () => {
  const names = namesIn(exported());
  assert.deepEqual(
    names.filter((name) => /(^|\/)_|\.(br|gz)$|^cursors\/index\.html$/.test(name)),
    [],
  );
  assert.ok(names.includes('.nojekyll'));
});

test('an earlier export is replaced, with none of its files left over', () => {
  const folder = exported();
  const fresh = namesIn(folder);
  mkdirSync(join(folder, 'old'));
  writeFileSync(join(folder, 'old/index.html'), '');
  appendFileSync(join(folder, '.tinkeryard-export'), 'old/index.html\n');
  writeFileSync(join(folder, 'index.html'), 'stale');
  assert.equal(exportSite(folder).status, 0);
  assert.deepEqual(namesIn(folder), fresh);
  assert.match(readFileSync(join(folder, 'index.html'), 'utf8'), /Tinkeryard/);
});

test('a folder that holds anything else is left as it is', () => {
  const mine = temporaryFolder();
  writeFileSync(join(mine, 'index.html'), 'mine');
  assertRefused([mine], /holds .index\.html., which no export put there/);
  assert.deepEqual(namesIn(mine), ['index.html']);

  const earlier = exported();
  writeFileSync(join(earlier, 'park/notes.txt'), 'mine');
  assertRefused([earlier], /park\/notes\.txt/);
  rmSync(join(earlier, 'park/notes.txt'));
  rmSync(join(earlier, 'index.html'));
  symlinkSync(join(mine, 'index.html'), join(earlier, 'index.html'));
  assertRefused([earlier], /index\.html/);
  assert.equal(readFileSync(join(mine, 'index.html'), 'utf8'), 'mine');
});

test('other failures name their cause, and write nothing', () => {
  const folder = temporaryFolder();
  const [file, site, output] = ['file', 'site', 'output'].map((name) => join(folder, name));
  writeFileSync(file, '');
  assertRefused([file], /is not a folder/);
  assertRefused([join(file, 'below')], /Not a directory/);
  assertRefused([''], /name is empty/);
  assertRefused([output, '--site', site], /no built site in .*site/);
  cpSync(join(checkout, 'build/native/share/tinkeryard/site'), site, { recursive: true });
  rmSync(join(site, 'site.webmanifest'));
  assertRefused([output, '--site', site], /lacks site\.webmanifest/);
  assert.ok(!existsSync(output));
  assert.equal(exportSite().status, 2);
});
