// A seat's side of its room's pinboard: what the server lists, and what this browser remembers.

/** @import {Listing} from "../../net/protocol.js" */
import { tokensFor } from "../../memory/rooms.js";
import { recall, remember } from "../../memory/storage.js";
import { request } from "../../net/http.js";
import { deletePuzzle, writersView } from "../../solo/puzzle-solving.js";
import { goTo } from "../../ui/addresses.js";
import { t } from "../../ui/i18n.js";
import { ignoring } from "../../ui/refusal.js";
import { pathIn } from "../seats/aside.js";

/** @typedef {{room: string, token: string, you: number, name: string, shared: boolean}} PinSeat */

/** @param {{room: string, token: string}} seat @param {number} limit */
export function listPins({ room, token }, limit) {
  return request("GET /api/rooms/{room}/pins", { room, token, query: { limit } });
}

/** This device's seats in a room, less those that have been taken away. @param {string} room @param {number} limit of pins */
export async function pinSeatsIn(room, limit) {
  const tokens = tokensFor(room);
  /** @type {Map<number, {seat: PinSeat, listing: Listing}>} two tokens can open one seat */
  const found = new Map();
  for (const token of tokens) {
    const listing = await listPins({ room, token }, limit).catch(
      ignoring("bad_token", "borrowed_seat"),
    );
    if (!listing) continue;
    const { you, name } = listing;
    found.set(you, { seat: { room, token, you, name, shared: tokens.length > 1 }, listing });
  }
  return [...found.values()];
}

/** A pin's page or, with none, the pinboard's. @param {PinSeat} seat @param {string} [puzzle] */
export function pinPath({ room, shared, you }, puzzle) {
  return pathIn(room, `/pins${puzzle ? `/${puzzle}` : ""}${shared ? `?as=${you}` : ""}`);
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
  if (!puzzle || !(await writersView(puzzle, token).catch(ignoring("no_such_puzzle")))) {
    ({ puzzle } = await request("POST /api/rooms/{room}/pins", { room, token }));
    keepDraft(seat, puzzle, []);
  }
  goTo(pinPath(seat, puzzle));
}

/** @param {PinSeat} seat @param {string} puzzle */
export async function takeDown(seat, puzzle) {
  await deletePuzzle(puzzle, seat.token);
  dropDraft(seat, puzzle);
}

const seenKey = (/** @type {PinSeat} */ { room, you }) => `pin-seen:${room}:${you}`;

/** What others have done at this seat's boards since it last looked at each. @param {PinSeat} seat @param {Listing} listing */
export function unseenNews(seat, { news }) {
  const [upTo, byPin] = [recall(seenKey(seat)) ?? 0, recall(`${seenKey(seat)}:each`) ?? {}];
  return news.filter(({ at, puzzle }) => at > (byPin[puzzle] ?? upTo));
}

/** @param {PinSeat} seat @param {Listing} listing @param {string} puzzle the one on the screen */
export function markSeen(seat, listing, puzzle) {
  const unseen = unseenNews(seat, listing).filter((one) => one.puzzle !== puzzle);
  const seen = listing.news.filter((one) => !unseen.includes(one));
  remember(`${seenKey(seat)}:each`, Object.fromEntries(seen.map((one) => [one.puzzle, one.at])));
  // Older news drops off the listing, and stays seen.
  if (!unseen.length && seen.length) remember(seenKey(seat), seen[0].at);
}

/** @param {import("../../net/protocol.js").PinNews} news */
export function newsSentence({ kind, name }) {
  return t(`pins.news_${kind}`, { name });
}
