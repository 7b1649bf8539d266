// Chooses the network or the cache for each request. It never writes to a cache, so no private response is stored.
import { isNamedByContent, offlinePage } from '#web/shell/release.ts';
import { routeOf, withoutPunctuation } from '#web/shell/route.ts';

import { cachedCopy } from './caches.ts';

/** A network that is this slow to answer counts as off, if there is a copy to fall back on. */
const timeoutMs = 3000;

const cachedPaths = new Set([...release.pages.map(routeOf), ...Object.keys(release.files)]);

/** A page's relative base is right at only one address, and a copy is shown at any. */
async function rebased(page: Response, status = 200): Promise<Response> {
  const base = `<base href="${registration.scope.replaceAll('&', '&amp;')}">`;
  const text = (await page.text()).replace(/<base href="[^"]*">/, () => base);
  return new Response(text, { status, headers: page.headers });
}

/** So that whoever is online gets the newest release by reloading, whatever other tabs are open. */
async function networkFirst(request: Request, path: string): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const timeUp = new Promise<undefined>((resolve) => setTimeout(resolve, timeoutMs));
  const prompt = await Promise.race([fresh.catch(() => undefined), timeUp]);
  // A proxy answers 502 for a server that is down.
  if (prompt && prompt.status < 500) return prompt;
  const copy = await cachedCopy(path);
  if (!copy) return fresh;
  return path in release.files ? copy : rebased(copy);
}

async function offlineFallback(): Promise<Response> {
  const page = await cachedCopy(offlinePage);
  return page ? rebased(page, 503) : Response.error();
}

/** Undefined leaves the request to the browser. */
export function respond(request: Request): Promise<Response> | undefined {
  const { origin, pathname, search } = new URL(request.url);
  if (request.method !== 'GET' || !request.url.startsWith(registration.scope)) return undefined;
  const path = (origin + pathname).slice(registration.scope.length);
  if (isNamedByContent(path)) return cachedCopy(path).then((copy) => copy ?? fetch(request));
  const isCached = cachedPaths.has(routeOf(path));
  if (request.mode !== 'navigate') return isCached ? networkFirst(request, path) : undefined;
  const meant = withoutPunctuation(path);
  if (meant !== path && cachedPaths.has(routeOf(meant)))
    return Promise.resolve(Response.redirect(registration.scope + meant + search));
  return (isCached ? networkFirst(request, path) : fetch(request)).catch(offlineFallback);
}
