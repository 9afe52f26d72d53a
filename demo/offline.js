/** The service worker. The build puts `CACHE` and `FILES` in front of it. */
/* global CACHE, FILES */

// Other copies of the demo may share this origin, under other paths.
const prefix = `arkapong ${self.registration.scope} `;
const cacheName = prefix + CACHE;

self.addEventListener('install', (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: 'reload' }));
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
});

// A new build takes over only once the old one's pages are closed, so none loses a chunk in play.
self.addEventListener('activate', (event) => {
  const isOld = (name) => name.startsWith(prefix) && name !== cacheName;
  // So that a first visit, too, can fetch another game after the network has gone.
  event.waitUntil(self.clients.claim());
  event.waitUntil(
    caches
      .keys()
      .then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))),
  );
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const options = { cacheName, ignoreSearch: true, ignoreVary: true };
  event.respondWith(caches.match(request, options).then((cached) => cached ?? fetch(request)));
});
