import { notesSheet } from "../../frame/notes-sheet.js";
import { listOf, t } from "../../ui/i18n.js";
import { tellPlainly } from "../../ui/sheet.js";

/**
 * The writer's own board in private, with a line for each clue that the others read at the reveal.
 * @param {import("../seats/device.js").Seat} seat
 * @param {{board: number, cards: string[][], notes: string[]}} own @param {string[]} clues
 */
export function openNotes(seat, { board, cards, notes }, clues) {
  // Notes that are still on their way are the latest.
  const unsent = seat.pending.flatMap(({ command }) =>
    command.type === "note" && command.board === board ? [command.notes] : [],
  );
  const save = (/** @type {string[]} */ typed) =>
    seat.send({ type: "note", notes: typed, board }).catch(() => {
      if (typed.some(Boolean)) tellPlainly(t("note.lost"), listOf(typed.filter(Boolean)));
    });
  return notesSheet(cards, clues, unsent.at(-1) ?? notes, save);
}
