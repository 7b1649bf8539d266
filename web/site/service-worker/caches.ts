// The caches: one for each release, holding only files that were checked to belong to it.
import { isNamedByContent, stampOf } from '#web/shell/release.ts';
import { routeOf } from '#web/shell/route.ts';

/** Several copies of the site may share an origin. */
const namePrefix = `tinkeryard ${registration.scope} `;
const cacheName = namePrefix + release.id;
/** Few enough to leave connections free for a game that is being played. */
const downloadsAtOnce = 3;

const urlOf = (path: string): string => registration.scope + path;
/** In the cache of a replaced release: the tabs that were open then, and so may still ask for its files. */
const tabsKey = urlOf('_tabs');

export const cachedCopy = (path: string): Promise<Response | undefined> =>
  caches.match(urlOf(routeOf(path)), { ignoreVary: true, ...(isNamedByContent(path) ? {} : { cacheName }) });

async function fetchPage(path: string): Promise<Response> {
  const response = await fetch(urlOf(path), { cache: 'reload', priority: 'low' });
  const text = await response.text();
  if (!response.ok || !text.includes(stampOf(release.id))) throw new Error(`${path} is not of this release.`);
  return new Response(text, { headers: response.headers });
}

async function fetchFile(path: string, integrity: string): Promise<Response> {
  const cache = isNamedByContent(path) ? 'default' : 'reload';
  return (await cachedCopy(path)) ?? fetch(urlOf(path), { integrity, cache, priority: 'low' });
}

/** Fetches what the cache lacks. Throws if the site no longer is this release; what it has by then stays for a retry. */
export async function fill(): Promise<void> {
  const cache = await caches.open(cacheName);
  // A site may go back to a release that was replaced.
  await cache.delete(tabsKey);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...Object.keys(release.files), ...release.pages].filter((path) => !held.has(urlOf(routeOf(path))));
  const work = async (): Promise<void> => {
    for (let path = missing.shift(); path !== undefined; path = missing.shift()) {
      const integrity = release.files[path];
      await cache.put(urlOf(routeOf(path)), await (integrity ? fetchFile(path, integrity) : fetchPage(path)));
    }
  };
  await Promise.all(Array.from({ length: downloadsAtOnce }, work));
}

const otherCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(namePrefix) && name !== cacheName);

const openTabs = async (): Promise<string[]> =>
  (await clients.matchAll({ includeUncontrolled: true })).map(({ id }) => id);

export async function retireOtherReleases(): Promise<void> {
  const tabs = await openTabs();
  for (const name of await otherCaches()) {
    const cache = await caches.open(name);
    if (!(await cache.match(tabsKey))) await cache.put(tabsKey, Response.json(tabs));
  }
}

export async function dropUnusedReleases(): Promise<void> {
  const tabs = await openTabs();
  for (const name of await otherCaches()) {
    const users = (await (await caches.match(tabsKey, { cacheName: name }))?.json()) as string[] | undefined;
    if (users?.every((id) => !tabs.includes(id))) await caches.delete(name);
  }
}
