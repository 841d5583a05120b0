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

/**
 * A copy without the oldest puzzles, rooms and days, if all would be too large. Merging it back
 * loses nothing.
 * @param {People} people @param {number} bytes @returns {People}
 */
export function latestThatFit(people, bytes) {
  const sizeOf = (/** @type {unknown} */ value) => new Blob([JSON.stringify(value)]).size;
  let over = sizeOf(people) - bytes;
  if (over <= 0) return people;
  const copy = unionOfPeople(people, {});
  const dated = Object.values(copy).flatMap((facts) =>
    Object.entries(facts).map(([about, [rank, value]]) => {
      const [kind, code, day] = about.split(" ");
      const room = facts[`room ${code}`]?.[0];
      const times = { daily: Date.parse(day), puzzle: value?.at ?? rank, room, seat: room };
      return { facts, about, at: Reflect.get(times, kind) ?? Number.MAX_VALUE };
    }),
  );
  for (const { facts, about } of dated.sort((a, b) => a.at - b.at)) {
    if (over <= 0) break;
    over -= sizeOf([about, facts[about]]) - 1;
    delete facts[about];
  }
  return copy;
}
