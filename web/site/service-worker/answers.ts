// Where each request is answered from. Nothing here writes to a cache, so no answer to a player is ever kept.
import { isNamedByContent, offlinePage } from '#web/shell/release.ts';
import { routeOf, withoutPunctuation } from '#web/shell/route.ts';

import { keptCopy } from './store.ts';

/** A network that is this slow to answer counts as off, if there is a copy to fall back on. */
const patienceMs = 3000;

const keptPaths = new Set([...release.pages.map(routeOf), ...Object.keys(release.files)]);

/** A page's relative base is right at only one address, and a copy is shown at any. */
async function rebased(page: Response, status = 200): Promise<Response> {
  const base = `<base href="${registration.scope.replaceAll('&', '&amp;')}">`;
  const text = (await page.text()).replace(/<base href="[^"]*">/, () => base);
  return new Response(text, { status, headers: page.headers });
}

/** So that whoever is online gets the newest release by reloading, whatever other tabs are open. */
async function networkFirst(request: Request, path: string): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const timeUp = new Promise<undefined>((resolve) => setTimeout(resolve, patienceMs));
  const prompt = await Promise.race([fresh.catch(() => undefined), timeUp]);
  // A proxy answers 502 for a server that is down.
  if (prompt && prompt.status < 500) return prompt;
  const copy = await keptCopy(path);
  if (!copy) return fresh;
  return path in release.files ? copy : rebased(copy);
}

async function explainOutage(): Promise<Response> {
  const page = await keptCopy(offlinePage);
  return page ? rebased(page, 503) : Response.error();
}

/** Undefined leaves the request to the browser. */
export function answer(request: Request): Promise<Response> | undefined {
  const { origin, pathname, search } = new URL(request.url);
  if (request.method !== 'GET' || !request.url.startsWith(registration.scope)) return undefined;
  const path = (origin + pathname).slice(registration.scope.length);
  if (isNamedByContent(path)) return keptCopy(path).then((copy) => copy ?? fetch(request));
  const isKept = keptPaths.has(routeOf(path));
  if (request.mode !== 'navigate') return isKept ? networkFirst(request, path) : undefined;
  const meant = withoutPunctuation(path);
  if (meant !== path && keptPaths.has(routeOf(meant)))
    return Promise.resolve(Response.redirect(registration.scope + meant + search));
  return (isKept ? networkFirst(request, path) : fetch(request)).catch(explainOutage);
}
