// Compresses each file of a site once, so that the server need not.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';

import { overlayFolder } from './release.ts';

async function compressFile(path: string): Promise<void> {
  const bytes = await readFile(path);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes));
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
}

/** All at once, since Node then uses every core. */
export async function compress(folder: string): Promise<void> {
  const names = (await readdir(folder, { recursive: true })).filter(
    (name) => /\.(html|css|gltf|js|json|svg|wasm|webmanifest)$/.test(name) && !name.startsWith(overlayFolder),
  );
  await Promise.all(names.map((name) => compressFile(join(folder, name))));
}
