// The service worker. A new one may take over at once: open tabs name their files by content, and those are kept.
import { respond } from './responses.ts';
import { dropUnusedReleases, fill, retireOtherReleases } from './caches.ts';

declare const self: ServiceWorkerGlobalScope;

self.addEventListener('install', (event) => {
  event.waitUntil(fill().then(() => self.skipWaiting()));
});

self.addEventListener('activate', (event) => {
  event.waitUntil(retireOtherReleases().then(() => clients.claim()));
});

// A page has finished loading. Another site on this origin may have emptied the cache since the install.
self.addEventListener('message', (event) => {
  event.waitUntil(Promise.allSettled([dropUnusedReleases(), fill()]));
});

self.addEventListener('fetch', (event) => {
  const response = respond(event.request);
  if (response) event.respondWith(response);
});
