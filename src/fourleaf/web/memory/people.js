// The people who play in this browser, and which of them is playing now.

/** @import {Fact, Facts, People} from "./facts.js" */
import { FIRST, unionOfPeople } from "./facts.js";
import { randomId } from "./random.js";
import { keepInTab, recall, remember, storedKeys } from "./storage.js";
import { OLD_KEYS, upgraded } from "./upgrade.js";

/** @type {string | null} */
let playing = null;

/** @returns {People} */
export function everybody() {
  return recall("people") ?? {};
}

/** @param {People} more */
export function takeIn(more) {
  const before = everybody();
  const after = unionOfPeople(before, more);
  if (JSON.stringify(before) !== JSON.stringify(after)) remember("people", after);
}

/** Takes in what an older release left, even in a tab that is still open. @param {string} lang of its dailies */
export function upgradeStorage(lang) {
  const keys = [...OLD_KEYS, ...storedKeys().filter((key) => key.startsWith("shows-daily:"))];
  const old = keys.map((key) => [key, recall(key)]).filter(([, value]) => value !== null);
  if (!old.length) return;
  takeIn({ [FIRST]: upgraded(Object.fromEntries(old), lang) });
  for (const [key] of old) remember(key, null);
}

/** The people who have anything in this browser. @returns {{id: string, name: string}[]} */
export function people() {
  return Object.entries(everybody())
    .filter(([id, facts]) => !facts.forgotten && (facts.name?.[1] || factsOf("", id).length))
    .map(([id, facts]) => ({ id, name: facts.name?.[1] ?? "" }));
}

/** Who has said that they are playing, on this visit. */
export function chosen() {
  try {
    playing ??= sessionStorage.getItem("fourleaf:playing");
  } catch {
    playing ??= history.state?.playing ?? null;
  }
  return playing && !everybody()[playing]?.forgotten ? playing : null;
}

/** @param {string} id */
export function choose(id) {
  playing = id;
  try {
    sessionStorage.setItem("fourleaf:playing", id);
  } catch {
    keepInTab({ playing });
  }
}

/** It starts with a letter: an object lists keys of digits alone first, out of the order of arrival. */
function newPersonId() {
  return `a${randomId().slice(0, 7)}`;
}

/** The id of whoever is playing. */
export function me() {
  const id = chosen() ?? people()[0]?.id ?? (everybody()[FIRST]?.forgotten ? null : FIRST);
  if (id) return id;
  const fresh = newPersonId();
  choose(fresh);
  return fresh;
}

/** The person of that name, who is made if there is none. @param {string} name */
export function personCalled(name) {
  const known = people().find((person) => person.name.toLowerCase() === name.toLowerCase());
  const id = known?.id ?? newPersonId();
  if (!known) note("name", name, id);
  return id;
}

/** @param {string} id */
export function forgetPerson(id) {
  takeIn({ [id]: { forgotten: [Date.now(), true] } });
}

/** @param {string} about @returns {any} */
export function known(about, id = me()) {
  return everybody()[id]?.[about]?.[1] ?? null;
}

/** @param {string} about @param {unknown} value null forgets it */
export function note(about, value, id = me()) {
  if (JSON.stringify(known(about, id)) === JSON.stringify(value)) return;
  const rank = Math.max(Date.now(), (everybody()[id]?.[about]?.[0] ?? 0) + 1);
  noteFact(about, [rank, value], id);
}

/** @param {string} about @param {Fact} fact */
export function noteFact(about, fact, id = me()) {
  takeIn({ [id]: { [about]: fact } });
}

/**
 * A person's facts of one kind, the highest rank first. `about` is the rest of each one's name.
 * @param {string} kind such as "room " @returns {{about: string, rank: number, value: any}[]}
 */
export function factsOf(kind, id = me()) {
  return Object.entries(everybody()[id] ?? {})
    .filter(([about, [, value]]) => about.startsWith(kind) && value !== null)
    .map(([about, [rank, value]]) => ({ about: about.slice(kind.length), rank, value }))
    .sort((a, b) => b.rank - a.rank);
}

/** @returns {Facts} */
export function ownFacts() {
  return everybody()[me()] ?? {};
}

/** @returns {string} */
export function myName() {
  return known("name") ?? "";
}

/** The key under which something that is not worth merging is kept for this person. @param {string} key */
export function personal(key) {
  return me() === FIRST ? key : `${key}:${me()}`;
}

/** What tells the server that attempts come from this person. Each browser that was merged in brought one. */
export function solverTokens() {
  if (!factsOf("solver ").length) note(`solver ${randomId()}`, true);
  return factsOf("solver ")
    .map(({ about }) => about)
    .reverse();
}

/** What tells the server that several seats are played in one browser. @returns {string} */
export function deviceId() {
  if (!recall("device")) remember("device", randomId());
  return recall("device");
}
