// It keeps one page, for when the server is away. The game itself is never served from here, so a
// new release replaces an old page at once. It also shows notifications, and opens their pages.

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

worker.addEventListener("push", (/** @type {any} */ event) => {
  event.waitUntil(show(event.data));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.data));
});

worker.addEventListener("pushsubscriptionchange", (/** @type {any} */ event) => {
  event.waitUntil(renew(event.newSubscription));
});

/**
 * Gives the browser's new subscription to each room that had the old one. net/push.js notes those.
 * @param {PushSubscription | null} given some browsers only say that the old one has ended
 */
async function renew(given) {
  const { scope, pushManager } = worker.registration;
  const noted = await caches.open(`fourleaf push ${scope}`);
  const routes = await noted.keys();
  if (!routes.length) return;
  const { key } = await (await fetch(`${scope}api/push`)).json();
  const made =
    given ?? (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }));
  const { endpoint, keys } = made.toJSON();
  const tell = async (/** @type {Request} */ route) => {
    const was = await (await noted.match(route))?.text();
    const body = JSON.stringify({ endpoint, keys, was });
    const reply = await fetch(route.url, { method: "POST", body });
    if (reply.ok) await noted.put(route, new Response(keys.auth));
  };
  await Promise.allSettled(routes.map(tell));
}

/** Always shows something: a browser ends a subscription whose messages show nothing. @param {any} data */
async function show(data) {
  const message = await new Response(data?.text()).json().catch(() => null);
  const { title = "Fourleaf", body, lang, tag, path = "/" } = message ?? {};
  const { scope } = worker.registration;
  const build = new URLSearchParams(location.search).get("build");
  await worker.registration.showNotification(title, {
    body,
    lang,
    tag,
    renotify: !!tag,
    icon: `${scope}static/${build}/pictures/icon-192.png`,
    data: scope + path.slice(1),
  });
}

/** No other page is taken over, since somebody may be in the middle of a board there. @param {string} url */
async function bringUp(url) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find((page) => page.url.split(/[?#]/)[0] === url);
  if (!(await open?.focus().catch(() => null))) await worker.clients.openWindow(url);
}
