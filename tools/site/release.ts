// Makes the built files one release: stamps its pages, and lists it for the service worker and for `export-site`.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';

import { isNamedByContent, type Release, stampOf, workerPath } from '#web/shell/release.ts';
import { routeOf } from '#web/shell/route.ts';

import { kitFolder } from './exhibit-kit.ts';
import { contentHash, integrityOf } from './hashes.ts';
import { forStaticHost } from './static-host.ts';

/** By path from the site's root. */
type Files = Map<string, Buffer>;

export interface Extras {
  workerScript: string;
  /** Public files that no page fetches. */
  notForOffline: string[];
  staticNotFoundPage: string;
}

/** What `export-site` copies in place of the site's own files, with the list of all that it copies. */
export const overlayFolder = '_static/';
const notFoundPath = '404.html';
/** The kit's are for other people's sites, and go out as they are. */
const isPage = (path: string): boolean => path.endsWith('.html') && !path.startsWith(kitFolder);

function readFiles(folder: string): Files {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)));
  return new Map(paths.sort().map((path) => [path, readFileSync(join(folder, path))]));
}

/** True of a template, and of a page marked data-needs-server. */
function needsServer(path: string, bytes: Buffer): boolean {
  if (isNamedByContent(path)) return false;
  return `/${path}`.includes('/_') || (isPage(path) && /<html [^>]*data-needs-server/.test(bytes.toString()));
}

/** The stamped pages, and the worker. `addressOf` gives where this kind of host serves a page. */
function stampRelease(files: Files, extras: Extras, addressOf: (path: string) => string): Map<string, string> {
  const fingerprints = [...files].map(([path, bytes]) => path + contentHash(bytes));
  const id = contentHash(fingerprints.join() + extras.workerScript);
  const release: Release = { id, pages: [], files: {} };
  const stamped = new Map<string, string>();
  for (const [path, bytes] of files) {
    if (isPage(path)) stamped.set(path, bytes.toString().replace('<head>', `<head>${stampOf(id)}`));
    if (needsServer(path, bytes) || path === notFoundPath || extras.notForOffline.includes(path)) continue;
    if (isPage(path)) release.pages.push(addressOf(path));
    else release.files[path] = integrityOf(bytes);
  }
  return stamped.set(workerPath, `const release = ${JSON.stringify(release)};\n${extras.workerScript}`);
}

/** The files to write over the site in `folder`, or to add to it. */
export function releaseFiles(folder: string, extras: Extras): Map<string, string> {
  const files = readFiles(folder);
  const written = stampRelease(files, extras, routeOf);

  const exported: Files = new Map([...files].filter(([path, bytes]) => !needsServer(path, bytes)));
  exported.set(notFoundPath, Buffer.from(extras.staticNotFoundPage));
  for (const [path, bytes] of exported) {
    if (isPage(path)) exported.set(path, Buffer.from(forStaticHost(path, bytes.toString())));
  }
  const overlay = stampRelease(exported, extras, (path) => path.replace(/index\.html$/, ''));
  for (const [path, text] of overlay) written.set(overlayFolder + path, text);
  // Pages follow the files that they name, and the worker is last, so that a site can be replaced while it is served.
  const order = [...[...exported.keys()].filter((path) => !overlay.has(path)), ...overlay.keys()];
  return written.set(`${overlayFolder}files.txt`, order.map((path) => `${path}\n`).join(''));
}
