// The puzzles that a person has written as links.

import { factsOf, known, note } from "./people.js";

/**
 * @typedef {object} KnownPuzzle
 * @property {string} code
 * @property {string} token
 * @property {string[]} clues
 * @property {number} at
 * @property {"sent" | "stored"} [stage] none for a draft; "sent" while no reply to Done has come
 * @property {number} [seen] how many results its writer has looked at
 */

/** @returns {KnownPuzzle[]} the latest first */
export function knownPuzzles() {
  return factsOf("puzzle ")
    .map(({ about, value }) => ({ ...value, code: about }))
    .sort((a, b) => b.at - a.at);
}

/** @param {string} code @param {Omit<KnownPuzzle, "code"> | null} puzzle null forgets it */
export function rememberPuzzle(code, puzzle) {
  note(`puzzle ${code}`, puzzle);
}

/** Updates a known puzzle. Once its clues are stored, no draft in another tab replaces them. @param {string} code @param {Partial<KnownPuzzle>} changes */
export function changePuzzle(code, changes) {
  const before = known(`puzzle ${code}`);
  const isDraft = before?.stage === "stored" && changes.clues && changes.stage !== "stored";
  if (before && !isDraft) rememberPuzzle(code, { ...before, ...changes });
}
