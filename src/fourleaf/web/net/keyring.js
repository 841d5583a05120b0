// The server keeps a sealed copy of what this browser remembers, and a cookie opens it.

/** @import {Facts, People} from "../memory/facts.js" */
import { FIRST, latestThatFit } from "../memory/facts.js";
import { everybody, factsOf, ownFacts, people, takeIn } from "../memory/people.js";
import { forgetEverything, recall, remember, watchers } from "../memory/storage.js";
import { upgraded } from "../memory/upgrade.js";
import { ignoring, refusedWith } from "../ui/refusal.js";
import { soloLanguage } from "../ui/word-language.js";
import { request } from "./http.js";
import { unsubscribe } from "./push.js";

const PREFERENCES = ["theme", "language", "muted", "words"];
const SETTINGS = [...PREFERENCES, "device"];
const [SAVE_AFTER_MS, RENEW_AFTER_MS] = [300, 24 * 3600 * 1000];
const MOST_TRIES = 4;
const MOST_BYTES = 60_000; // a little under what the server takes

let timer = 0;
let saving = Promise.resolve();

/** @returns {{version: number, at: number} | null} the copy that this browser has merged with */
const lastRead = () => (typeof recall("kept") === "object" ? recall("kept") : null);

/** Restores a browser that has been wiped, and keeps the copy up to date. */
export async function useKeyring() {
  if (document.documentElement.dataset.keyring && !lastRead()) await readCopy().catch(() => null);
  watchers.add(saveSoon);
  if (Date.now() - (lastRead()?.at ?? 0) > RENEW_AFTER_MS) saveSoon("people");
}

async function readCopy() {
  /** @type {Record<string, any>} */
  const copy = (await request("GET /api/keyring").catch(ignoring("no_such_keyring"))) ?? {};
  adopt(copy, SETTINGS);
  takeIn(peopleIn(copy));
  remember("kept", { version: copy.version ?? 0, at: 0 });
}

/** Takes those of a copy's settings that this browser has none of. @param {Record<string, any>} copy @param {string[]} keys */
function adopt(copy, keys) {
  for (const key of keys) if (recall(key) === null && copy[key]) remember(key, copy[key]);
}

/** @param {Record<string, any>} copy @returns {People} */
function peopleIn(copy) {
  return copy.people ?? { [FIRST]: upgraded(copy, copy.language ?? soloLanguage) };
}

/** @param {string} key */
function saveSoon(key) {
  if (key !== "people" && !SETTINGS.includes(key)) return;
  const hasThings = people().some(({ id }) => factsOf("", id).some((f) => f.about !== "name"));
  if (!hasThings && !lastRead()?.version) return;
  // Marks the copy as overdue, so that the next visit saves it if this page closes first.
  if (lastRead()?.at) remember("kept", { ...lastRead(), at: 0 });
  clearTimeout(timer);
  timer = setTimeout(() => (saving = saving.then(() => save()).catch(() => {})), SAVE_AFTER_MS);
}

/** Saves the server's copy over the version last read. If another browser has saved since, it merges first. @returns {Promise<void>} */
async function save(tries = MOST_TRIES) {
  if (document.documentElement.dataset.keyring && !lastRead()) await readCopy();
  if (!recall("people")) return; // another tab has had everything forgotten
  const read = lastRead()?.version ?? 0;
  const settings = Object.fromEntries(SETTINGS.map((key) => [key, recall(key) ?? undefined]));
  const body = { ...settings, people: latestThatFit(everybody(), MOST_BYTES), version: read + 1 };
  try {
    await request("PUT /api/keyring", { body, query: { read } });
    remember("kept", { version: body.version, at: Date.now() });
  } catch (error) {
    if (!tries || !refusedWith(error, "stale", "no_such_keyring")) throw error;
    await readCopy();
    await save(tries - 1);
  }
}

/** A copy of this person's things, for another device. Gives the secret that opens it once. */
export async function lendOwnThings() {
  const settings = Object.fromEntries(PREFERENCES.map((key) => [key, recall(key)]));
  const body = { ...settings, people: latestThatFit({ [FIRST]: ownFacts() }, MOST_BYTES) };
  return (await request("POST /api/keyring/links", { body })).secret;
}

/** The things that another device has lent. @param {string} secret @returns {Promise<Facts>} */
export async function openLentThings(secret) {
  const copy = await request("POST /api/keyring/open", { body: { secret } });
  adopt(copy, PREFERENCES);
  return Object.values(peopleIn(copy))[0];
}

export async function forgetKeyring() {
  watchers.delete(saveSoon);
  clearTimeout(timer);
  await saving;
  await request("DELETE /api/keyring");
  await unsubscribe();
  forgetEverything();
}
