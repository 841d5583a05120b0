// What is known of each person is a set of facts, so that two copies can always be merged.

/**
 * @typedef {[rank: number, value: any]} Fact of two about one thing, the higher rank stands. It is
 *   usually the time. A value of null says that the thing has been forgotten.
 * @typedef {Record<string, Fact>} Facts by what they are about, such as "room abc"
 * @typedef {Record<string, Facts>} People by their ids
 */

/** The id of whoever was first, in every browser. */
export const FIRST = "1";

/** Merges two copies, with the same result in any order and any number of times. @param {Facts} one @param {Facts} other @returns {Facts} */
export function union(one, other) {
  const all = { ...one };
  for (const [about, fact] of Object.entries(other)) {
    const known = all[about];
    const lead = known ? fact[0] - known[0] : 1;
    if (lead > 0 || (lead === 0 && JSON.stringify(fact) > JSON.stringify(known))) all[about] = fact;
  }
  return all.forgotten ? { forgotten: all.forgotten } : all;
}

/** @param {People} one @param {People} other @returns {People} */
export function unionOfPeople(one, other) {
  const ids = Object.keys({ ...one, ...other });
  return Object.fromEntries(ids.map((id) => [id, union(one[id] ?? {}, other[id] ?? {})]));
}

/** The name of a seat's fact. It has only the start of the token, so a forgotten seat leaves no token behind. @param {string} room @param {string} token */
export function aboutSeat(room, token) {
  return `seat ${room} ${token.slice(0, 8)}`;
}

/**
 * A finished daily. Its rank is no time: one that was finished on its day outranks a later try.
 * @param {number | null} points null if only the streak remembers it @param {boolean} onItsDay
 * @returns {Fact}
 */
export function dailyFact(points, onItsDay) {
  return [(onItsDay ? 2 : 0) + (points === null ? 0 : 1), points ?? -1];
}

/** @param {string} day YYYY-MM-DD @param {number} days */
export function daysBefore(day, days) {
  return new Date(Date.parse(day) - days * 24 * 3600 * 1000).toISOString().slice(0, 10);
}
