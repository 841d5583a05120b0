// The server keeps a sealed copy of what this browser remembers, and a cookie opens it.

/** @import {KnownPuzzle, KnownRoom} from "../ui/memory.js" */
import {
  forgetEverything,
  knownPuzzles,
  knownRooms,
  recall,
  remember,
  watchers,
} from "../ui/memory.js";
import { refusedWith } from "../ui/refusal.js";
import { request } from "./http.js";
import { unsubscribe } from "./push.js";

const WORTH_KEEPING = ["rooms", "puzzles", "streak", "solver"];
const KEPT = [...WORTH_KEEPING, "name", "theme", "language", "muted", "solo", "dailies", "device"];
const MOST_IN_A_LIST = 100;
const [SAVE_AFTER_MS, RENEW_AFTER_MS] = [300, 24 * 3600 * 1000];

let timer = 0;
let saving = Promise.resolve("");

/** Restores a browser that has been wiped, and keeps the copy up to date. */
export async function useKeyring() {
  const wiped = !!document.documentElement.dataset.keyring && !recall("kept");
  if (wiped) {
    try {
      takeIn(await request("/api/keyring"), false);
    } catch (error) {
      // Saving now would replace the copy with nothing. The next visit tries again.
      if (!refusedWith(error, "no_such_keyring")) return;
    }
    remember("kept", 1);
  }
  watchers.add(saveSoon);
  if (Date.now() - recall("kept") > RENEW_AFTER_MS) saveSoon("rooms");
}

/** @param {string} key */
function saveSoon(key) {
  if (!KEPT.includes(key) || !WORTH_KEEPING.some((kept) => recall(kept))) return;
  if (recall("kept")) remember("kept", 1); // overdue, should the page close before it is saved
  clearTimeout(timer);
  timer = setTimeout(() => saveKeyring().catch(() => null), SAVE_AFTER_MS);
}

/** One at a time, so that an older copy never lands last. @returns {Promise<string>} its secret */
export function saveKeyring() {
  const save = async () => {
    const entries = KEPT.map((key) => [key, recall(key)]).filter(([, value]) => value !== null);
    const body = Object.fromEntries(
      entries.map(([key, value]) => [
        key,
        Array.isArray(value) ? value.slice(0, MOST_IN_A_LIST) : value,
      ]),
    );
    const { secret } = await request("/api/keyring", { method: "PUT", body });
    remember("kept", Date.now());
    return secret;
  };
  return (saving = saving.then(save, save));
}

/** Adds another browser's keyring to this one. They go their own ways afterwards. @param {string} secret */
export async function openKeyring(secret) {
  takeIn(await request("/api/keyring/open", { body: { secret } }), true);
}

export async function forgetKeyring() {
  watchers.delete(saveSoon);
  clearTimeout(timer);
  await saving.catch(() => null);
  await request("/api/keyring", { method: "DELETE" });
  await unsubscribe();
  forgetEverything();
}

/** Nothing that this browser already has is lost. @param {Record<string, any>} kept @param {boolean} carried from another device */
function takeIn(kept, carried) {
  /** @type {KnownRoom[]} */
  const rooms = knownRooms();
  for (const room of kept.rooms ?? []) {
    const known = rooms.find(({ code }) => code === room.code);
    if (known) known.tokens = [...new Set([...known.tokens, ...room.tokens])];
    else rooms.push(room);
    if (carried) (known ?? room).carried = true;
  }
  /** @type {KnownPuzzle[]} */
  const puzzles = [...knownPuzzles(), ...(kept.puzzles ?? [])];
  const streaks = [recall("streak"), kept.streak].filter(Boolean);
  /** @type {Record<string, unknown>} */
  const merged = {
    rooms: rooms.sort((a, b) => b.at - a.at),
    puzzles: puzzles.filter((one, at) => puzzles.findIndex(({ code }) => code === one.code) === at),
    streak: streaks.sort((a, b) => b.length - a.length)[0],
    solver: kept.solver,
    dailies: kept.dailies && { ...kept.dailies, ...recall("dailies") },
  };
  for (const key of KEPT.filter((name) => !carried || name !== "device")) {
    remember(key, merged[key] ?? recall(key) ?? kept[key] ?? null);
  }
}
