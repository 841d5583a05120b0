// This browser's subscription to Web Push. It has one, which every room that asked shares.

import { tokensFor } from "../memory/rooms.js";
import { recall, remember } from "../memory/storage.js";
import { address } from "../ui/addresses.js";
import { language } from "../ui/i18n.js";
import { Refusal } from "../ui/refusal.js";
import { request } from "./http.js";
import { isFleeting } from "./site.js";

/** @typedef {{room: string, token: string}} Listener */

const PATIENCE_MS = 15_000;
/** A cache for the service worker, which can't read storage: each room's renewal route, and `auth`. */
const NOTED = `fourleaf push ${location.origin}${address("/")}`;
const renewalOf = (/** @type {string} */ room) =>
  address(`/api/rooms/${room}/subscription/renewal`);
/** @type {typeof Notification | undefined} iOS has it only in an installed page, from 16.4 */
const notifications = Reflect.get(window, "Notification");
/** @type {PushSubscription | null} at hand, since a page that is being hidden has no time to ask */
let current = null;
/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/** Why push can't work here, if it can't. */
export function obstacle() {
  if (isFleeting()) return "fleeting";
  if (!isSecureContext) return "insecure";
  if (!("serviceWorker" in navigator && "PushManager" in window && notifications)) {
    // Only iOS has `standalone` and a touch screen, and there only an installed page has push.
    const inSafari = "standalone" in navigator && !navigator.standalone;
    const newEnough = "OffscreenCanvas" in window; // it came with push, in iOS 16.4
    return inSafari && newEnough && navigator.maxTouchPoints > 0 ? "install" : "unable";
  }
  return notifications?.permission === "denied" ? "denied" : null;
}

/** @returns {string[]} */
function rooms() {
  return recall("notified") ?? [];
}

/** @param {string} room */
export function isNotified(room) {
  return rooms().includes(room) && !obstacle() && notifications?.permission === "granted";
}

/** Whether it was this seat, of those on a device, that asked. @param {Listener} listener */
export function asksToBeNotified({ room, token }) {
  return rooms().includes(room) && token.startsWith(recall(`notified:${room}`) ?? "");
}

/** Asks for permission, and subscribes. Call it straight from a tap, or the browser won't ask. @param {Listener} listener */
export async function startNotifying(listener) {
  if ((await notifications?.requestPermission()) !== "granted") return;
  await subscribe();
  await tellServer(listener);
  remember(`notified:${listener.room}`, listener.token.slice(0, 8));
  remember("notified", [...new Set([...rooms(), listener.room])]);
}

/** @param {Listener} listener */
export async function stopNotifying({ room, token }) {
  await latest;
  const endpoint = (await existing())?.endpoint;
  if (endpoint)
    await request("DELETE /api/rooms/{room}/subscription", { room, token, body: { endpoint } });
  await (await caches.open(NOTED)).delete(renewalOf(room));
  const others = rooms().filter((other) => other !== room);
  remember("notified", others);
  if (!others.length) await unsubscribe();
}

/** Ends notifications from every room. Each drops its record when the push service says so. */
export async function unsubscribe() {
  await (await existing())?.unsubscribe().catch(() => null);
  current = null;
  await window.caches?.delete(NOTED).catch(() => null);
}

/**
 * Keeps the server told whether a room's page is in sight. That also renews a subscription that
 * the browser has replaced, and brings its language up to date.
 * @param {string} room
 */
export function reportVisibility(room) {
  async function report() {
    // On a shared device, it stays with the player who asked for it.
    const tokens = tokensFor(room);
    const seat = tokens.find((token) => token.startsWith(recall(`notified:${room}`))) ?? tokens[0];
    if (!seat || !isNotified(room)) return;
    if (!document.hidden) await latest; // so that "hidden" does not arrive after it
    if (current && !document.hidden) current = await existing(); // it may have been replaced
    if (!current) await subscribe();
    await tellServer({ room, token: seat });
  }
  const quietly = () => (latest = report().catch(() => null));
  document.addEventListener("visibilitychange", quietly);
  addEventListener("online", quietly);
  quietly();
}

/** @param {Listener} listener */
async function tellServer({ room, token }) {
  const { endpoint = "", keys: { p256dh = "", auth = "" } = {} } = current?.toJSON() ?? {};
  const body = { endpoint, keys: { p256dh, auth }, lang: language, hidden: document.hidden };
  await request("PUT /api/rooms/{room}/subscription", { room, token, body, keepalive: true });
  await (await caches.open(NOTED)).put(renewalOf(room), new Response(auth));
}

async function existing() {
  if (obstacle()) return null;
  const worker = await navigator.serviceWorker.getRegistration(address("/"));
  return (await worker?.pushManager.getSubscription().catch(() => null)) ?? null;
}

async function subscribe() {
  const { key } = await request("GET /api/push");
  const bytes = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
  /** @type {Promise<null>} a browser that can't reach its push service may never answer */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const made = subscriptionFor(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  current = await Promise.race([made.catch(() => null), late]);
  if (!current) throw new Refusal({ error: "no_push_service" });
}

/** @param {Uint8Array<ArrayBuffer>} key */
async function subscriptionFor(key) {
  const { pushManager } = await navigator.serviceWorker.ready;
  const old = await pushManager.getSubscription();
  const oldKey = old?.options.applicationServerKey;
  if (oldKey && `${new Uint8Array(oldKey)}` === `${key}`) return old;
  await old?.unsubscribe(); // the server has a new database, and so a new key
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}
