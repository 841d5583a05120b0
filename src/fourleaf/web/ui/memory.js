// What this browser remembers. Without storage, as in some private windows, it lasts for the tab.

import { randomId } from "./random.js";

/** @typedef {{code: string, tokens: string[], names: string[], title?: string, at: number, scoreSeen?: number, carried?: boolean}} KnownRoom */

/** @type {Map<string, string | null>} */
const unsaved = new Map();

/** @param {string} key @returns {any} */
export function recall(key) {
  try {
    const text = unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(`fourleaf:${key}`);
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value null forgets it */
export function remember(key, value) {
  const text = value === null ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(`fourleaf:${key}`);
    else localStorage.setItem(`fourleaf:${key}`, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  for (const watcher of watchers) watcher(key);
}

/** @type {Set<(key: string) => void>} told of each key that is remembered or forgotten */
export const watchers = new Set();

export function hasStorage() {
  return unsaved.size === 0;
}

export function forgetEverything() {
  unsaved.clear();
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith("fourleaf:"));
    for (const key of ours) localStorage.removeItem(key);
  } catch {
    // There is no storage, so nothing is left.
  }
}

/** @param {"name" | "theme" | "language"} key @returns {string | null} */
export function preference(key) {
  return recall(key);
}

/** @returns {KnownRoom[]} the latest first */
export function knownRooms() {
  return recall("rooms") ?? [];
}

/** @param {string} code */
export function tokensFor(code) {
  return knownRooms().find((room) => room.code === code)?.tokens ?? [];
}

/** @param {string} code @param {Partial<KnownRoom>} changes a room with no tokens is forgotten */
export function rememberRoom(code, changes) {
  const rooms = knownRooms();
  const before = rooms.find((room) => room.code === code) ?? { code, tokens: [], names: [] };
  const room = { ...before, ...changes, at: Date.now() };
  const others = rooms.filter((other) => other.code !== code);
  remember("rooms", room.tokens.length ? [room, ...others] : others);
}

/** @param {string} code @param {string} token */
export function rememberSeat(code, token) {
  rememberRoom(code, { tokens: [...new Set([...tokensFor(code), token])] });
}

/** @param {string} code @param {string | null} token */
export function forgetSeat(code, token) {
  rememberRoom(code, { tokens: tokensFor(code).filter((other) => other !== token) });
}

/** @typedef {{code: string, token: string, clues: string[], at: number}} KnownPuzzle */

/** @returns {KnownPuzzle[]} the ones written here, the latest first */
export function knownPuzzles() {
  return recall("puzzles") ?? [];
}

/** What tells the server that two attempts at a puzzle come from one person. @returns {string} */
export function solverToken() {
  if (!recall("solver")) remember("solver", randomId());
  return recall("solver");
}

/** What tells the server that several seats are played in one browser. @returns {string} */
export function deviceId() {
  if (!recall("device")) remember("device", randomId());
  return recall("device");
}
