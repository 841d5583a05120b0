// A seat's side of its room's pinboard: what the server lists, and what this browser remembers.

import { request } from "../../net/http.js";
import { goTo } from "../../ui/addresses.js";
import { hasStorage, recall, remember } from "../../ui/memory.js";
import { refusedWith } from "../../ui/refusal.js";

/** @typedef {{room: string, token: string, you: number, name: string, shared: boolean}} PinSeat */
/** @typedef {{puzzle: string, writer: number, name: string, at: number, points: number | null, solvers?: number}} PinRow */
/**
 * @typedef {object} Listing
 * @property {PinRow[]} pins those that are waiting first
 * @property {number} waiting
 * @property {number} count
 * @property {{total: number, maximum: number}} week
 * @property {{at: number, name: string, puzzle: string} | null} solved
 * @property {number} you
 * @property {string} name
 * @property {string} title
 * @property {boolean} starting
 */

/** @param {string} room @param {string} token @param {number} limit @returns {Promise<Listing>} */
export function listPins(room, token, limit) {
  return request(`/api/rooms/${room}/pins?limit=${limit}`, { token });
}

/** A browser with no storage would lose its seat between two pages. @param {PinSeat} seat */
const carried = ({ token }) => (hasStorage() ? "" : `#token=${token}`);

/** @param {PinSeat} seat */
export function roomPath(seat) {
  return `/r/${seat.room}${carried(seat)}`;
}

/** @param {PinSeat} seat @param {string} puzzle */
export function pinPath(seat, puzzle) {
  return `/r/${seat.room}/pins/${puzzle}${seat.shared ? `?as=${seat.you}` : ""}${carried(seat)}`;
}

const draftKey = (/** @type {PinSeat} */ { room, you }) => `pin-draft:${room}:${you}`;

/** @param {PinSeat} seat @returns {{puzzle: string, clues: string[]} | null} */
export function draftOf(seat) {
  return recall(draftKey(seat));
}

/** @param {PinSeat} seat @param {string} puzzle @param {string[]} clues */
export function keepDraft(seat, puzzle, clues) {
  remember(draftKey(seat), { puzzle, clues });
}

/** @param {PinSeat} seat @param {string} puzzle */
export function dropDraft(seat, puzzle) {
  if (draftOf(seat)?.puzzle === puzzle) remember(draftKey(seat), null);
}

/** Opens the board that was begun, or else a new one. @param {PinSeat} seat */
export async function beginPin(seat) {
  const { room, token } = seat;
  let puzzle = draftOf(seat)?.puzzle;
  if (!puzzle || (await hasExpired(puzzle, token))) {
    puzzle = `${(await request(`/api/rooms/${room}/pins`, { token, body: {} })).puzzle}`;
    keepDraft(seat, puzzle, []);
  }
  goTo(pinPath(seat, puzzle));
}

/** @param {string} puzzle @param {string} token */
async function hasExpired(puzzle, token) {
  try {
    await request(`/api/puzzles/${puzzle}`, { token });
    return false;
  } catch (error) {
    if (refusedWith(error, "no_such_puzzle")) return true;
    throw error;
  }
}

const seenKey = (/** @type {PinSeat} */ { room, you }) => `pin-seen:${room}:${you}`;

/** The latest solve of one of their boards, until they have looked at it. @param {PinSeat} seat @param {Listing} listing */
export function unseenSolve(seat, { solved }) {
  return solved && solved.at > (recall(seenKey(seat)) ?? 0) ? solved : null;
}

/** @param {PinSeat} seat @param {Listing} listing @param {string} puzzle the one on the screen */
export function markSeen(seat, { solved }, puzzle) {
  if (solved?.puzzle === puzzle) remember(seenKey(seat), solved.at);
}
