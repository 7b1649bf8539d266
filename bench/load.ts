// Runs the native `load` program, which puts each server on one core and its players on another.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..');
export const program = join(root, 'build/native/bin/tinkeryard');

export function load(...words: (string | number)[]): unknown {
  return JSON.parse(
    execFileSync(join(root, 'build/native/bin/load'), words.map(String), {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    }),
  );
}
