// Gathers the licences that must go with any copy of the site. The texts come from the installed dependencies.
import { readFileSync } from 'node:fs';

const { TINKERYARD_SOURCES: sources = '', TINKERYARD_TOOLCHAIN: toolchain = '' } = process.env;
const emscripten = `${toolchain}/lib/emscripten-3.1.58`;

/** With a pattern, the licence is the parts of the file that match it. */
const works: [name: string, path: string, excerpt?: RegExp][] = [
  ['Tinkeryard', 'LICENSE'],
  ['Bullet', `${sources}/bullet-3.24/LICENSE.txt`],
  ['Box2D', `${sources}/box2d-2.4.1/LICENSE`],
  ['meshoptimizer', `${sources}/meshoptimizer-0.18/LICENSE.md`],
  ['jsmn and cgltf', `${sources}/meshoptimizer-0.18/extern/cgltf.h`, / \* Copyright \(c\).*?SOFTWARE\./gs],
  ['zlib', `${sources}/zlib-1.2.13/LICENSE`],
  ['Draco', `${sources}/draco-1.5.5/LICENSE`],
  ['GLM', `${toolchain}/licences/glm/manual.md`, /^### The MIT License.*?SOFTWARE\./gms],
  ['JSON for Modern C++', `${toolchain}/licences/nlohmann_json/LICENSE.MIT`],
  ['xxHash', `${toolchain}/licences/xxhash/LICENSE`],
  ['Boost.PFR', `${toolchain}/licences/libboost-headers/LICENSE_1_0.txt`],
  ['Emscripten', `${emscripten}/LICENSE`],
  ['musl', `${emscripten}/system/lib/libc/musl/COPYRIGHT`],
  ['libc++', `${emscripten}/system/lib/libcxx/LICENSE.TXT`],
  ['compiler-rt', `${emscripten}/system/lib/compiler-rt/LICENSE.TXT`],
  ['Preact', 'node_modules/preact/LICENSE'],
  ['Lucide', 'node_modules/lucide/LICENSE'],
  ['Outfit', 'node_modules/@fontsource-variable/outfit/LICENSE'],
];

export function licences(): string {
  const sections = works.map(([name, path, excerpt = /.+/s]) => {
    const parts = readFileSync(path, 'utf8').match(excerpt);
    if (!parts) throw new Error(`${path} does not hold the licence of ${name}.`);
    return `======== ${name} ========\n\n${parts.join('\n\n').trimEnd()}\n`;
  });
  return sections.join('\n\n');
}
