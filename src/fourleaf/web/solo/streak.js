import { recall, remember } from "../ui/memory.js";

/** @typedef {{day: string, length: number}} Run days running, and the last of them */

const DAY_MS = 24 * 3600 * 1000;

/** @param {string} day YYYY-MM-DD @param {number} days */
export function daysBefore(day, days) {
  return new Date(Date.parse(day) - days * DAY_MS).toISOString().slice(0, 10);
}

/** Counts a finished daily clover. Gives how many days running this browser has finished one. @param {string} day */
export function extendStreak(day) {
  /** @type {(Run & {earlier?: Run}) | null} */
  let streak = recall("streak");
  if (streak?.day === daysBefore(day, 1)) {
    streak = { ...streak, day, length: streak.length + 1 };
  } else if (!streak || streak.day < day) {
    // The broken run is kept, because yesterday's board may yet be finished and mend it.
    streak = {
      day,
      length: 1,
      ...(streak && { earlier: { day: streak.day, length: streak.length } }),
    };
  } else if (day === daysBefore(streak.day, streak.length)) {
    const joined = streak.earlier?.day === daysBefore(day, 1) ? streak.earlier.length : 0;
    streak = { day: streak.day, length: streak.length + 1 + joined };
  }
  const best = Math.max(streak.length, recall("streak")?.best ?? 0, recall("streak")?.length ?? 0);
  remember("streak", { ...streak, best });
  return streak.length;
}
