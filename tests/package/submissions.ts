// What players send to the leaderboards and the library.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkout } from './program.ts';

export const fixture = (name: string) => readFileSync(join(checkout, 'tests/fixtures', name));

export function varint(value: number): number[] {
  return value < 128 ? [value] : [128 + (value % 128), ...varint(Math.floor(value / 128))];
}

export function skittlesNamed(name: string): Buffer {
  const map = Buffer.from(JSON.stringify({ ...(JSON.parse(fixture('skittles.json').toString()) as object), name }));
  const fields = [map, fixture('runs/skittles.replay')];
  return Buffer.concat([Buffer.of(1), ...fields.flatMap((field) => [Buffer.from(varint(field.length)), field])]);
}
