import { t } from "../../ui/i18n.js";
import { instruction } from "../../ui/input.js";
import { loud } from "../../ui/words.js";
import { slotOf } from "../moves.js";

/** The one thing that a newcomer needs to know next. @param {import("../moves.js").Spread} table @param {import("../moves.js").Held | null} held */
export function hintFor(table, held) {
  if (held) {
    const { card, word } = held;
    if (word === null) return instruction(slotOf(table, card) < 0 ? "hint.place" : "hint.swap");
    return instruction("hint.word", { word: loud(table.cards[card][word]) });
  }
  if (table.attempts.length) {
    return t("guess.second", { count: table.attempts[0].right.filter(Boolean).length });
  }
  const placed = table.slots.filter(Boolean).length;
  return instruction(placed === 0 ? "hint.pick" : placed < 4 ? "hint.more" : "hint.full");
}
