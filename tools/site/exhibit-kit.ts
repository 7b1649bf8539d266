// Makes the kit from which an exhibit's folder or single file is put together: two pages, and the viewer's files.
import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';

import type { InlineConfig, Plugin } from 'vite';

import { contentHash, integrityOf } from './hashes.ts';

export const kitFolder = 'exhibit-kit/';

/** Which forms of an exhibit take a file. Either takes Draco's, if its model needs them. */
type Use = 'folder' | 'both' | 'draco';

/** A classic script, since a module needs the right type from its host, and cannot be a worker from a disk. */
export const kitSettings = (outDir: string): NonNullable<InlineConfig['build']> => ({
  outDir,
  emptyOutDir: true,
  chunkSizeWarningLimit: Infinity,
  rolldownOptions: {
    input: 'web/shared/exhibit/standalone/main.ts',
    transform: { define: { 'import.meta': '{}' } },
    output: { format: 'iife', entryFileNames: 'page.js' },
  },
});

/** The script knows a file by its path from the page, by which the single file holds it too. It loads its own font. */
export const kitPlugin: Plugin = {
  name: 'exhibit-kit',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith('?url')) return undefined;
    const file = id.slice(0, -'?url'.length);
    const [source, { name, ext }] = [readFileSync(file), parse(file)];
    const fileName = `viewer/${name}-${contentHash(source)}${ext}`;
    this.emitFile({ type: 'asset', fileName, source });
    return `export default '${fileName}';`;
  },
  config: () => ({
    css: {
      postcss: { plugins: [{ postcssPlugin: 'no-font', AtRule: { 'font-face': (rule) => void rule.remove() } }] },
    },
  }),
};

function useOf(path: string): Use {
  if (path.startsWith('viewer/draco')) return 'draco';
  return /^viewer\/(model_viewer|outfit)/.test(path) ? 'both' : 'folder';
}

const icon = (): string => `data:image/svg+xml;base64,${readFileSync('web/site/favicon.svg', 'base64')}`;

const page = (head: string, scripts: string): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${head}
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="light dark">
<title>{{title}}</title>
<meta name="description" content="{{description}}">
<meta property="og:title" content="{{title}}">
<meta property="og:description" content="{{description}}">
<link rel="icon" href="${icon()}">
</head>
<body>
<main class="waiting">
<h1 dir="auto">{{title}}</h1>
<p role="status">Loading 3D…</p>
<noscript><p>This exhibit needs JavaScript.</p></noscript>
</main>
${scripts}
</body>
</html>
`;

/**
 * A host that serves the page at /name, with no slash, has the script looked for in the wrong folder. This mends the
 * address and tries again. Under a policy that forbids handlers, only that is lost, and the console has a complaint.
 */
const retryWithSlash =
  "/(\\/|\\.html)$/.test(location.pathname)||history.replaceState(null,'',location.pathname+'/'+location.search);" +
  "document.body.append(Object.assign(document.createElement('script'),{src:this.getAttribute('src'),onerror(){" +
  "document.querySelector('[role=status]').textContent='The viewer could not be downloaded. Is its folder beside this page?'}}))";

function folderPage(scriptPath: string, modulePath: string): string {
  const preload = `<link rel="preload" as="fetch" crossorigin href="${modulePath}">`;
  return page(preload, `<script src="${scriptPath}" onerror="${retryWithSlash}"></script>`);
}

function singlePage(script: string, licences: string): string {
  // Either would change where the browser takes the script to end.
  const text = script.replace(/<(?=\/script|!--)/gi, '\\x3c');
  const notices = `<script type="text/plain" id="licences">\n${licences}</script>`;
  const policy =
    `default-src 'none'; script-src '${integrityOf(text)}' 'wasm-unsafe-eval'; worker-src blob:; img-src data:; ` +
    `base-uri 'none'; form-action 'none'`;
  return page(
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    `<!--files-->\n<script>${text}</script>\n${notices}`,
  );
}

/** By path from the site's root, from a bundle that was made with those settings. */
export function kitFiles(outDir: string, licences: string): [path: string, bytes: string | Buffer][] {
  const script = readFileSync(join(outDir, 'page.js'), 'utf8');
  const scriptPath = `viewer/page-${contentHash(script)}.js`;
  const viewer = new Map<string, string | Buffer>([
    [scriptPath, script],
    ['viewer/licences.txt', licences],
  ]);
  for (const name of readdirSync(join(outDir, 'viewer')))
    viewer.set(`viewer/${name}`, readFileSync(join(outDir, 'viewer', name)));
  const paths = [...viewer.keys()].sort();
  const modulePath = paths.find((path) => path.startsWith('viewer/model_viewer')) ?? '';
  const files = new Map(viewer)
    .set('index.html', folderPage(scriptPath, modulePath))
    .set('single.html', singlePage(script, licences))
    .set('files.txt', paths.map((path) => `${path} ${useOf(path)}\n`).join(''));
  return [...files].map(([path, bytes]) => [kitFolder + path, bytes]);
}
