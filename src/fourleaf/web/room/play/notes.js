import { notesSheet } from "../../frame/notes-sheet.js";
import { complain } from "../../ui/notices.js";
import { refusedWith } from "../../ui/refusal.js";

/**
 * The writer's own board in private, with a line for each clue that the others read at the reveal.
 * @param {import("../seats/device.js").Seat} seat
 * @param {{board: number, cards: string[][], notes: string[]}} own @param {string[]} clues
 */
export function openNotes(seat, { board, cards, notes }, clues) {
  return notesSheet(cards, clues, notes, (typed) =>
    seat
      .send({ type: "note", notes: typed, board })
      .catch(
        (error) => refusedWith(error, "stale", "not_playing", "wrong_phase") || complain(error),
      ),
  );
}
