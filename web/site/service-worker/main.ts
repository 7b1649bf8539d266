// The service worker. A new one may take over at once: open tabs name their files by content, and those are kept.
import { answer } from './answers.ts';
import { dropUnusedReleases, fill, retireOtherReleases } from './store.ts';

declare const self: ServiceWorkerGlobalScope;

self.addEventListener('install', (event) => {
  event.waitUntil(fill().then(() => self.skipWaiting()));
});

self.addEventListener('activate', (event) => {
  event.waitUntil(retireOtherReleases().then(() => clients.claim()));
});

// A page has gone quiet. Another site on this origin may have emptied the cache since the install.
self.addEventListener('message', (event) => {
  event.waitUntil(Promise.allSettled([dropUnusedReleases(), fill()]));
});

self.addEventListener('fetch', (event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});
