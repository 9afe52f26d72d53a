// Part of the service worker. A returning visitor may have a cache that Workbox did not make.
// Its name has the scope, since other copies of the demo may share this origin.
self.addEventListener('activate', (event) => {
  const isOld = (name) => name.startsWith(`arkapong ${self.registration.scope} `);
  event.waitUntil(
    caches
      .keys()
      .then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))),
  );
});
