// Makes the gearbox that the tests load, compresses it, names it by its hash and points its sidecar at it.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const exhibits = 'tests/fixtures/exhibits';
const source = 'build/native/gearbox-source.glb';
const compressed = 'build/native/gearbox.glb';

execFileSync('build/native/bin/gearbox', [source]);
// -kn keeps each named node apart, with its name and its parent, and -ke keeps the extras that make it spin.
execFileSync('build/native/bin/gltfpack', ['-i', source, '-o', compressed, '-cc', '-kn', '-ke']);

const hash = createHash('sha256').update(readFileSync(compressed)).digest('hex').slice(0, 12);
const address = `/models/gearbox.${hash}.glb`;
for (const old of globSync(`${exhibits}/models/gearbox.*.glb`)) rmSync(old);
copyFileSync(compressed, exhibits + address);

const sidecar = `${exhibits}/gearbox.json`;
writeFileSync(sidecar, readFileSync(sidecar, 'utf8').replace(/\/models\/[^"]+/, address));
console.log(exhibits + address);
