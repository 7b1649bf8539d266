// The set-up's way of fetching a source when the system does not package it, tried on a repository made here.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { checkout, temporaryFolder } from './program.ts';

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

test('a cloned source is kept only if it is what was pinned', () => {
  const repository = temporaryFolder();
  const identity = ['-c', 'user.name=Maker', '-c', 'user.email=maker@example.org'];
  const git = (...args: string[]) => execFileSync('git', [...identity, ...args], { cwd: repository, encoding: 'utf8' });
  function release(code: string): string {
    writeFileSync(join(repository, 'library.cpp'), code);
    git('add', '.');
    git('commit', '--message', 'Release');
    git('tag', '--force', 'v1');
    return git('rev-parse', 'HEAD').trim();
  }
  function install(pin: string[]) {
    const cache = temporaryFolder();
    const script = '. tools/setup.sh; fetch_debian_source() { false; }; install_source library 1 none "$@"';
    const { status, stderr } = spawnSync('bash', ['-euc', script, '-', pathToFileURL(repository).href, 'v1', ...pin], {
      cwd: checkout,
      env: { PATH: process.env.PATH, TINKERYARD_CACHE: cache },
      encoding: 'utf8',
    });
    return [status, readdirSync(join(cache, 'sources')), stderr.includes('not the release that was pinned')];
  }

  git('init', '--quiet');
  const pins = [[release('good')], [sha256(`${sha256('good')}  library.cpp\n`), '*.cpp']];
  for (const pin of pins) assert.deepEqual(install(pin), [0, ['library-1'], false]);
  release('other');
  for (const pin of pins) assert.deepEqual(install(pin), [1, [], true]);
});
