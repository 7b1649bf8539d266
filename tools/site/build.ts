// Builds the site: bundles the scripts, prerenders every page, and compresses each file once for the server.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

import { build, type InlineConfig, type Manifest, type ManifestChunk, type Plugin } from 'vite';

import type { Assets, Inlined } from '#web/shell/document.tsx';
import { icons } from '#web/site/manifest.ts';
import type * as Pages from '#web/site/pages.tsx';
import { singleFileMode } from '#web/games/rod/single-file.ts';
import { reasonOf } from '#web/shell/loading.ts';
import { licencesPath } from '#web/shell/release.ts';

import { compress } from './compress.ts';
import { kitFiles, kitPlugin, kitSettings } from './exhibit-kit.ts';
import { buildExhibits } from './exhibits.ts';
import { contentHash } from './hashes.ts';
import { levelsPlugin, readCatalogue } from './levels.ts';
import { licences } from './licences.ts';
import { releaseFiles } from './release.ts';
import { inlinedFrom, oneCopyOfModule, singleFileSettings } from './single-file.ts';
import { readTracks, trackList, tracksPlugin } from './tracks.ts';

const { values: options } = parseArgs({
  options: {
    levels: { type: 'string', default: 'content/park/levels' },
    tracks: { type: 'string', default: 'content/rc/tracks' },
    exhibits: { type: 'string', multiple: true, default: ['content/exhibits'] },
    output: { type: 'string', default: 'build/native/share/tinkeryard/site' },
    // Compressing is most of the work, and the tests' own site can do without.
    uncompressed: { type: 'boolean', default: false },
  },
});

const rodEntry = 'web/games/rod/main.tsx';
const syncEntry = 'web/site/settings/sync-main.ts';
const studioEntry = 'web/site/studio/main.tsx';
const entries = [
  'web/site/account/main.ts',
  'web/site/exhibit-list/main.ts',
  'web/site/hub/main.ts',
  'web/site/hub/offline-main.ts',
  'web/site/party/main.tsx',
  'web/site/settings/main.tsx',
  syncEntry,
  studioEntry,
  'web/games/park/main.tsx',
  'web/games/park/party/main.tsx',
  rodEntry,
  'web/games/rod/party/main.tsx',
  'web/shared/exhibit/main.tsx',
  'web/shared/exhibit/file-main.tsx',
  'web/games/pc/explorer-main.tsx',
  'web/games/pc/build/main.tsx',
  'web/games/pc/career/main.tsx',
  'web/games/pc/party/main.tsx',
  'web/games/rc/main.tsx',
  'web/games/rc/towns-main.tsx',
  'web/games/rc/tracks/shop-main.ts',
  'web/games/rc/tracks/kitchen-main.ts',
  'web/games/rc/tracks/garden-main.ts',
  'web/games/rc/editor/main.tsx',
  'web/games/rc/party/main.ts',
  'web/games/rc/party/town-main.ts',
  'web/games/rc/party/shop-main.ts',
  'web/games/rc/party/kitchen-main.ts',
  'web/games/rc/party/garden-main.ts',
  'web/games/rc/library/main.tsx',
  'web/games/rc/pad/main.tsx',
  'web/games/cursors/lobby-main.tsx',
  'web/games/cursors/room.tsx',
  'web/games/cursors/party.tsx',
  'web/games/cursors/practice.tsx',
];
/** Named by pages and by no script. */
const pictures = [
  'web/site/favicon.svg',
  'web/site/hub/park.webp',
  'web/site/hub/rod.webp',
  'web/site/hub/rc.webp',
  'web/site/hub/cursors.webp',
  ...icons.map(({ source }) => source),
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
      target: ['chrome123', 'firefox125', 'safari17.5', 'ios17.5'],
      ...settings,
    },
  });
}

/** For where a module will not do. It holds only what it calls: importing Preact would otherwise bring all of it. */
async function classicScript(entry: string, scratch: string): Promise<string> {
  await bundle([], {
    outDir: scratch,
    rolldownOptions: {
      input: entry,
      treeshake: { moduleSideEffects: false },
      output: { format: 'iife', entryFileNames: 'classic.js' },
    },
  });
  return readFileSync(join(scratch, 'classic.js'), 'utf8');
}

function writeFiles(folder: string, files: Iterable<[path: string, text: string | Buffer]>): void {
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

function assetsIn(manifest: Manifest, themeScript: string): Assets {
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
    themeScript,
    syncScript: chunkOf(syncEntry).file,
    icon: chunkOf('web/site/favicon.svg').file,
    touchIcon: chunkOf('web/site/icons/maskable.png').file,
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

/** Those that no other page needs: its script, its styles, its module and its worker. */
function studioFiles(manifest: Manifest): string[] {
  const { file = '', css = [], assets = [] } = manifest[studioEntry] ?? {};
  return ['studio/index.html', file, ...css, ...assets.filter((path) => path.includes('studio'))];
}

async function buildSite(scratch: string): Promise<void> {
  const outDir = resolve(options.output);
  const catalogue = await readCatalogue(options.levels);
  const levels = levelsPlugin(catalogue);
  const tracks = await readTracks(options.tracks);
  await bundle([levels, tracksPlugin(tracks), picturesPlugin], {
    outDir,
    emptyOutDir: true,
    manifest: true,
    rolldownOptions: {
      input: entries,
      output: {
        // A small file costs more in headers, round trips and lost compression than sharing it saves.
        codeSplitting: { inlineChunks: { maxSize: 30_000 } },
        // A name that starts with _ is the server's own, and is neither exported nor kept for offline play.
        chunkFileNames: ({ name }) => `assets/${name.replace(/^_+/, '')}-[hash].js`,
      },
    },
  });
  const manifest = JSON.parse(readFileSync(join(outDir, '.vite/manifest.json'), 'utf8')) as Manifest;
  rmSync(join(outDir, '.vite'), { recursive: true });

  const themeScript = await classicScript('web/shell/theme-main.ts', scratch);
  const assets = assetsIn(manifest, `assets/theme-${contentHash(themeScript)}.js`);
  writeFileSync(join(outDir, assets.themeScript), themeScript);

  const inline = async (entry: string, connectSource: string): Promise<Inlined> => {
    await bundle([oneCopyOfModule], singleFileSettings(entry, scratch), singleFileMode);
    return inlinedFrom(scratch, 'web/site/favicon.svg', themeScript, connectSource);
  };
  const rodInlined = await inline(rodEntry, 'data:');
  const notFoundInlined = await inline('web/site/hub/not-found-main.ts', "'self'");
  const workerScript = await classicScript('web/site/service-worker/main.ts', scratch);

  await bundle([levels, tracksPlugin(tracks)], { outDir: scratch, ssr: 'web/site/pages.tsx' });
  const { renderPages, renderStaticNotFound } = (await import(join(scratch, 'pages.js'))) as typeof Pages;
  const content = await buildExhibits(options.exhibits, outDir);
  writeFiles(outDir, Object.entries(renderPages(assets, rodInlined, content)));
  // The server checks runs against the very maps that players are sent.
  const mapPaths = catalogue.levels.map(({ fileName }) => `/${assets.of(fileName)}\n`);
  writeFileSync(join(outDir, '_filled/park-levels.txt'), mapPaths.join(''));
  writeFiles(outDir, [['_filled/rc-tracks.txt', trackList(tracks)], ...tracks.flatMap(({ files }) => files)]);

  writeFileSync(join(outDir, licencesPath), licences());

  await bundle([oneCopyOfModule, kitPlugin], kitSettings(scratch));
  const kit = kitFiles(scratch, licences());
  writeFiles(outDir, kit);

  // These are large. Only Android's own viewer fetches the models, only an export the kit, and few players the studio.
  const notForOffline = [
    ...content.exhibits.map(({ arModel }) => arModel),
    ...kit.map(([path]) => path),
    ...studioFiles(manifest),
  ];
  const staticNotFoundPage = renderStaticNotFound(notFoundInlined);
  writeFiles(outDir, releaseFiles(outDir, { workerScript, notForOffline, staticNotFoundPage }));
  if (!options.uncompressed) await compress(outDir);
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
