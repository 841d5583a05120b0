// A person's finished dailies. Their streak is worked out from those.

import { dailyFact, daysBefore } from "./facts.js";
import { factsOf, noteFact } from "./people.js";

/** @returns {{lang: string, day: string, points: number | null, onItsDay: boolean}[]} */
export function finishedDailies() {
  return factsOf("daily ").map(({ about, rank, value }) => {
    const [lang, day] = about.split(" ");
    return { lang, day, points: value < 0 ? null : value, onItsDay: rank >= 2 };
  });
}

/** @param {string} lang @param {string} day */
export function dailyOn(lang, day) {
  return finishedDailies().find((daily) => daily.lang === lang && daily.day === day);
}

/** @param {string} lang @param {string} day @param {number} points @param {boolean} onItsDay */
export function noteDaily(lang, day, points, onItsDay) {
  const counted = onItsDay || !!dailyOn(lang, day)?.onItsDay;
  noteFact(`daily ${lang} ${day}`, dailyFact(points, counted));
}

/** Days running on which a daily was finished, in any language. @param {string} today */
export function streakOn(today) {
  const days = new Set(finishedDailies().flatMap(({ day, onItsDay }) => (onItsDay ? day : [])));
  /** @type {Record<string, number>} by the day on which each ends */
  const runs = {};
  for (const day of [...days].sort()) runs[day] = (runs[daysBefore(day, 1)] ?? 0) + 1;
  const older = factsOf("best ").map(({ about }) => Number(about));
  return {
    // Somebody who has flown west may have finished what is now tomorrow's.
    running: runs[daysBefore(today, -1)] ?? runs[today] ?? runs[daysBefore(today, 1)] ?? 0,
    best: Math.max(0, ...older, ...Object.values(runs)),
  };
}
