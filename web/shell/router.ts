// Moves between a game's screens without leaving the page, so that its module, sound and unsaved records live on.
import { query } from './address.ts';
import { Observable } from './observable.ts';
import { routeOf } from './route.ts';

export interface AppLocation {
  /** From the site's root, with no leading slash: 'park/free'. */
  path: string;
  /** With its #. */
  hash?: string;
  /** Whether the screen should start at once. History never has this, so Back and reload do not. */
  isLaunch?: boolean;
}

export const appLocation = new Observable<AppLocation>({ path: '' });

const pathOf = (url: URL | Location): string => routeOf(url.pathname.slice(new URL(document.baseURI).pathname.length));

export function go(next: AppLocation, entry: 'push' | 'replace' = 'push'): void {
  history[`${entry}State`](null, '', next.path + query() + (next.hash ?? ''));
  appLocation.value = next;
  scrollTo(0, 0);
}

/** Takes over the links whose path is `section` or under it. */
export function startRouter(section: string): void {
  // The base is relative to the first address, so it is fixed before the address changes.
  document.querySelector('base')?.setAttribute('href', document.baseURI);
  const followAddress = (): void => {
    appLocation.value = { path: pathOf(location) };
  };
  followAddress();
  addEventListener('popstate', followAddress);
  addEventListener('pageshow', (event) => {
    if (event.persisted) followAddress();
  });
  addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (link?.origin !== location.origin || opensElsewhere) return;
    const path = pathOf(new URL(link.href));
    if (path.split('/')[0] !== section) return;
    event.preventDefault();
    go({ path, hash: link.hash, isLaunch: link.hasAttribute('data-launch') });
  });
}
