import { t } from "../ui/i18n.js";
import { instruction } from "../ui/input.js";
import { slotOf } from "./moves.js";

/** The one thing that a newcomer needs to know next. @param {import("./moves.js").Spread} table @param {number | null} selected */
export function hintFor(table, selected) {
  if (selected !== null)
    return instruction(slotOf(table, selected) < 0 ? "hint.place" : "hint.swap");
  if (table.attempts.length) {
    return t("guess.second", { count: table.attempts[0].right.filter(Boolean).length });
  }
  const placed = table.slots.filter(Boolean).length;
  return instruction(placed === 0 ? "hint.pick" : placed < 4 ? "hint.turn" : "hint.full");
}
