// A person's rooms, and the tokens that open their seats.

import { aboutSeat } from "./facts.js";
import { factsOf, known, me, note, people } from "./people.js";

/**
 * @typedef {object} KnownSeat
 * @property {string} token
 * @property {boolean} [shared] it is played together with other people's on this device
 * @property {boolean} [left] the token is kept, so that they come back as the same member
 * @property {boolean} [arriving] it has been brought here, and the server has yet to be told
 * @typedef {{code: string, names: string[], title?: string, score?: number, at: number}} KnownRoom
 */

/** @param {string} code @returns {KnownSeat[]} the oldest first */
function seatsOf(code, id = me()) {
  return factsOf(`seat ${code} `, id)
    .map(({ value }) => value)
    .reverse();
}

/** The seats that open together: this person's, and those that share the device with them. @param {string} code */
export function seatsIn(code, person = me()) {
  const own = seatsOf(code, person).filter(({ left }) => !left);
  const others = people()
    .flatMap(({ id }) => (id === person ? [] : seatsOf(code, id)))
    .filter(({ shared, left }) => shared && !left);
  return own.some(({ shared }) => shared) ? [...own, ...others] : own;
}

/** @param {string} code */
export function tokensFor(code) {
  return seatsIn(code).map(({ token }) => token);
}

/** The token of the last seat that this person gave up or lost in a room. @param {string} code */
export function formerToken(code, id = me()) {
  return seatsOf(code, id)
    .filter(({ left }) => left)
    .at(-1)?.token;
}

/** @param {string} code @param {string} token */
export function holderOf(code, token) {
  return people().find(({ id }) => known(aboutSeat(code, token), id))?.id;
}

/** @param {string} code @param {string} token @param {Omit<KnownSeat, "token">} [state] */
export function rememberSeat(code, token, state = {}, id = holderOf(code, token) ?? me()) {
  note(aboutSeat(code, token), { token, ...state }, id);
  if (!known(`room ${code}`, id)) note(`room ${code}`, { names: [] }, id);
}

/** @param {string} code @param {string} token @param {Omit<KnownSeat, "token">} changes */
export function changeSeat(code, token, changes) {
  const [id, about] = [holderOf(code, token), aboutSeat(code, token)];
  if (id) note(about, { ...known(about, id), ...changes }, id);
}

/** @param {string} code @param {string} token */
export function forgetSeat(code, token) {
  for (const { id } of people()) note(aboutSeat(code, token), null, id);
}

/** Forgets a room and its seats, for everybody in this browser. @param {string} code */
export function forgetRoom(code) {
  for (const { id } of people()) {
    for (const { token } of seatsOf(code, id)) forgetSeat(code, token);
    note(`room ${code}`, null, id);
  }
}

/** The rooms in which this person has a seat, the latest first. @returns {KnownRoom[]} */
export function knownRooms() {
  const seated = factsOf("seat ").filter(({ value }) => !value.left);
  const codes = new Set(seated.map(({ about }) => about.split(" ")[0]));
  return factsOf("room ")
    .filter(({ about }) => codes.has(about))
    .map(({ about, rank, value }) => ({ ...value, code: about, at: rank }));
}

/** Updates what is known of a room, for each person who has a seat there. @param {string} code @param {Partial<KnownRoom> & {day?: string}} changes */
export function rememberRoom(code, changes) {
  for (const id of new Set(tokensFor(code).map((token) => holderOf(code, token)))) {
    note(`room ${code}`, { ...known(`room ${code}`, id), ...changes }, id);
  }
}

/** Whether this is the room in which this person plays solo, with bots. @param {string} code */
export function isSolo(code) {
  return known("solo") === code;
}
