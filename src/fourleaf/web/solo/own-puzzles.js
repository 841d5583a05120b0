// The clues that this browser remembers for the puzzles written in it.

import { request } from "../net/http.js";
import { knownPuzzles, remember } from "../ui/memory.js";

/**
 * A draft has no stage. "sent" means that Done was pressed, but no reply has come.
 * @typedef {import("../ui/memory.js").KnownPuzzle & {stage?: "sent" | "stored"}} OwnPuzzle
 */

/** @type {() => OwnPuzzle[]} */
const ownPuzzles = knownPuzzles;

/** Once clues are stored, no draft in another tab replaces them. @param {string} code @param {string[]} clues @param {OwnPuzzle["stage"]} [stage] */
export function noteClues(code, clues, stage) {
  const noted = ownPuzzles().map((known) =>
    known.code === code && known.stage !== "stored"
      ? { ...known, clues, stage: stage ?? known.stage }
      : known,
  );
  remember("puzzles", noted);
}

/** Asks what became of clues that were sent with no reply. Resolves to whether any had arrived. */
export async function confirmSentClues() {
  let arrived = false;
  for (const { code, token } of ownPuzzles().filter(({ stage }) => stage === "sent")) {
    const view = await request(`/api/puzzles/${code}`, { token }).catch(() => null);
    if (!view?.clues) continue;
    noteClues(code, view.clues, "stored");
    arrived = true;
  }
  return arrived;
}
