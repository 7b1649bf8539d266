// Builds the site: bundles the scripts, prerenders every page, and compresses each file once for the server.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { brotliCompressSync, gzipSync } from 'node:zlib';

import { build, type InlineConfig, type Manifest, type ManifestChunk, type Plugin } from 'vite';

import type { Assets } from '#web/document.tsx';
import type * as Pages from '#web/pages.tsx';
import { singleFileMode } from '#web/rod/single-file.ts';
import { reasonOf } from '#web/shell/loading.ts';

import { stockShowroom } from './exhibits.ts';
import { levelsPlugin, readCatalogue } from './levels.ts';
import { inlinedFrom, oneCopyOfModule, singleFileSettings } from './single-file.ts';

const { values: options } = parseArgs({
  options: {
    levels: { type: 'string', default: 'content/park/levels' },
    exhibits: { type: 'string', multiple: true, default: ['content/exhibits'] },
    output: { type: 'string', default: 'build/native/share/tinkeryard/site' },
  },
});

const rodEntry = 'web/rod/main.tsx';
const entries = [
  'web/account/main.ts',
  'web/hub/main.ts',
  'web/park/main.tsx',
  rodEntry,
  'web/exhibit/main.tsx',
  'web/pc/explorer-main.tsx',
  'web/pc/build/main.tsx',
  'web/rc/main.tsx',
  'web/rc/arena-main.tsx',
  'web/cursors/lobby-main.tsx',
  'web/cursors/room.tsx',
  'web/cursors/practice.tsx',
];
/** Named by pages and by no script. */
const pictures = [
  'web/favicon.svg',
  'web/hub/park.webp',
  'web/hub/rod.webp',
  'web/hub/rc.webp',
  'web/hub/cursors.webp',
];

const picturesPlugin: Plugin = {
  name: 'pictures',
  buildStart() {
    for (const path of pictures)
      this.emitFile({ type: 'asset', name: path, originalFileName: path, source: readFileSync(path) });
  },
};

async function bundle(
  plugins: Plugin[],
  settings: NonNullable<InlineConfig['build']>,
  mode = 'production',
): Promise<void> {
  await build({
    configFile: false,
    mode,
    base: './',
    logLevel: 'warn',
    plugins,
    worker: { format: 'es' },
    // Nothing is inlined or polyfilled: the Content-Security-Policy forbids the one, and no browser needs the other.
    build: {
      assetsInlineLimit: 0,
      modulePreload: false,
      target: ['chrome123', 'firefox120', 'safari17.5'],
      ...settings,
    },
  });
}

function assetsIn(manifest: Manifest): Assets {
  const chunkOf = (source: string): ManifestChunk => {
    const found = Object.entries(manifest).find(([name]) => name === source || name.endsWith(`/${source}`));
    if (!found) throw new Error(`${source} is not in the bundle.`);
    return found[1];
  };
  const withImports = (source: string): ManifestChunk[] => [
    chunkOf(source),
    ...(chunkOf(source).imports ?? []).flatMap(withImports),
  ];
  return {
    of: (source) => chunkOf(source).file,
    scriptsOf: (entry) => [...new Set(withImports(entry).map(({ file }) => file))],
    stylesOf: (entry) => [
      ...new Set(
        withImports(entry)
          .reverse()
          .flatMap(({ css = [] }) => css),
      ),
    ],
  };
}

function compress(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(html|css|gltf|js|json|svg|wasm)$/.test(name)) continue;
    const path = join(folder, name);
    writeFileSync(`${path}.br`, brotliCompressSync(readFileSync(path)));
    writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
  }
}

async function buildSite(scratch: string): Promise<void> {
  const outDir = resolve(options.output);
  const catalogue = await readCatalogue(options.levels);
  const levels = levelsPlugin(catalogue);
  await bundle([levels, picturesPlugin], {
    outDir,
    emptyOutDir: true,
    manifest: true,
    rolldownOptions: { input: entries },
  });
  const manifest = JSON.parse(readFileSync(join(outDir, '.vite/manifest.json'), 'utf8')) as Manifest;
  rmSync(join(outDir, '.vite'), { recursive: true });

  await bundle([oneCopyOfModule], singleFileSettings(rodEntry, scratch), singleFileMode);
  const rodInlined = inlinedFrom(scratch, 'web/favicon.svg');

  await bundle([levels], { outDir: scratch, ssr: 'web/pages.tsx' });
  const { renderPages } = (await import(join(scratch, 'pages.js'))) as typeof Pages;
  const showroom = await stockShowroom(options.exhibits, outDir);
  for (const [name, html] of Object.entries(renderPages(assetsIn(manifest), rodInlined, showroom))) {
    mkdirSync(dirname(join(outDir, name)), { recursive: true });
    writeFileSync(join(outDir, name), html);
  }
  // The server checks runs against the very maps that players are sent.
  const mapPaths = catalogue.levels.map(({ fileName }) => `/${assetsIn(manifest).of(fileName)}\n`);
  writeFileSync(join(outDir, '_filled/park-levels.txt'), mapPaths.join(''));
  compress(outDir);
}

const scratch = mkdtempSync(resolve('build/prerender-'));
try {
  await buildSite(scratch);
} catch (error) {
  console.error(reasonOf(error));
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true });
}
