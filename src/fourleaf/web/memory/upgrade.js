// What the releases before format 3 kept in a browser, or in its keyring, as one person's facts.

import { aboutSeat, dailyFact, daysBefore } from "./facts.js";

export const OLD_KEYS = ["name", "rooms", "puzzles", "streak", "solver", "solo", "dailies"];

/** @param {Record<string, any>} old by key @param {string} lang of the dailies, which they did not note */
export function upgraded(old, lang) {
  /** @type {import("./facts.js").Facts} */
  const facts = {};
  for (const key of ["name", "solo"]) if (old[key]) facts[key] = [1, old[key]];
  if (old.solver) facts[`solver ${old.solver}`] = [1, true];
  for (const { code, tokens, at = 1, ...room } of old.rooms ?? []) {
    facts[`room ${code}`] = [at, { names: room.names, title: room.title, score: room.scoreSeen }];
    // A shared device is passed round in the order of its seats' ranks.
    for (const [turn, token] of tokens.entries())
      facts[aboutSeat(code, token)] = [at + turn, { token }];
  }
  for (const { code, ...puzzle } of old.puzzles ?? []) facts[`puzzle ${code}`] = [1, puzzle];
  for (const key of Object.keys(old).filter((key) => key.startsWith("shows-daily:"))) {
    facts[key.replace("shows-daily", "shares").replaceAll(":", " ")] = [1, true];
  }
  const runs = [old.streak, old.streak?.earlier].filter(Boolean);
  const onTime = runs.flatMap(({ day, length }) =>
    Array.from({ length }, (_, ago) => daysBefore(day, ago)),
  );
  for (const day of [...onTime, ...Object.keys(old.dailies ?? {})]) {
    facts[`daily ${lang} ${day}`] = dailyFact(old.dailies?.[day] ?? null, onTime.includes(day));
  }
  if (old.streak?.best) facts[`best ${old.streak.best}`] = [1, true];
  return facts;
}
