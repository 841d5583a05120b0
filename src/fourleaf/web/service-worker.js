// It keeps one page, for when the server is away. The game itself is never served from here, so a
// new release replaces an old page at once.

/** @type {any} the DOM's types don't describe a worker */
const worker = self;
const AWAY = `away${location.search}`;
const CACHE = `fourleaf ${worker.registration.scope}`;

worker.addEventListener("install", (/** @type {any} */ event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.add(AWAY)));
  worker.skipWaiting();
});

worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { mode, url } = event.request;
  if (mode === "navigate" && !url.includes("/api/")) event.respondWith(pageFor(event.request));
});

/** A proxy or a tunnel answers for an absent server with an error of its own. @param {Request} request */
async function pageFor(request) {
  const reply = await fetch(request).catch(() => null);
  if (reply && reply.status < 502) return reply;
  return (await caches.match(AWAY, { cacheName: CACHE })) ?? reply ?? Response.error();
}
