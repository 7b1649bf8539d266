// The repository's files and programs, as the tests use them.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '../../..');

export const fromRoot = (path: string) => join(root, path);
export const fixture = (name: string) => fromRoot(`tests/fixtures/${name}`);
export const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

export const realSite = fromRoot('build/native/share/tinkeryard/site');
export const fixtureSite = fromRoot('build/browser-tests/site');

export function buildSite(levels: string, output: string) {
  const exhibits = ['--exhibits', 'content/exhibits', '--exhibits', fixture('exhibits')];
  const args = ['tools/site/build.ts', '--levels', levels, ...exhibits, '--output', output, '--uncompressed'];
  return spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
}

export function checkReplay(map: string, replay: string) {
  const args = ['park', 'replay', map, replay, '--json'];
  return JSON.parse(execFileSync(fromRoot('build/tinkeryard'), args, { encoding: 'utf8' }));
}
