// Builds a benchmark's script as a site, the way that the games' own are built.
import { readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

import { build } from 'vite';

import { compress } from '../tools/site/compress.ts';

/** Gives the site's folder. With `preloads`, its page asks for any WebAssembly at once, as the games' pages do. */
export async function bundlePage(name: string, entry: string, { preloads = true } = {}): Promise<string> {
  const outDir = resolve('build/bench', name);
  await build({
    configFile: false,
    logLevel: 'error',
    build: { outDir, emptyOutDir: true, rolldownOptions: { input: entry, output: { entryFileNames: 'main.js' } } },
  });
  const links = readdirSync(join(outDir, 'assets'))
    .filter((file) => preloads && file.endsWith('.wasm'))
    .map((file) => `<link rel="preload" as="fetch" crossorigin href="assets/${file}">`);
  const page = `<!doctype html><title>${name}</title><script type="module" src="main.js"></script>${links.join('')}`;
  for (const file of ['index.html', '404.html']) writeFileSync(join(outDir, file), page); // The server needs both.
  await compress(outDir);
  return outDir;
}
