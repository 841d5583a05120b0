// The one board whose answer the browser knows: it is a lesson.

/** @import {Held, Spread} from "../board/moves.js" */
import { quarter, turned } from "../board/geometry.js";
import { checkKnown, solver } from "../board/table/solver.js";
import { sampleBoard } from "../frame/sample.js";
import { titledPage } from "../frame/top-bar.js";
import { h, setText } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { instruction } from "../ui/input.js";
import { sound } from "../ui/sounds.js";
import { loud } from "../ui/words.js";
import { practiceClue } from "./practice-clue.js";

// The first card is given, the next two are shown, and the last is left to the player.
const ANSWER = [
  { card: 4, turn: 0 },
  { card: 1, turn: 0 },
  { card: 3, turn: 1 },
  { card: 0, turn: 2 },
];
const LAST = 3;

/** @param {string} onward where the real game is */
export function showPractice(onward) {
  const { clues, lying, decoy } = sampleBoard();
  const cards = Array.from({ length: 5 }, () => decoy);
  ANSWER.forEach(({ card, turn }, slot) => (cards[card] = turned(lying[slot], -turn)));
  let slipped = false;
  const subtitle = h("span", {}, t("practice.subtitle"));
  const show = titledPage(t("practice.short"), subtitle);

  /** @param {Spread} table @param {Held | null} selected */
  function hint(table, selected) {
    const lesson = lessonAt(table);
    if (!lesson)
      return !selected && instruction(table.slots.includes(null) ? "practice.last" : "hint.full");
    const [{ held }, { slot, side }] = [lesson, lesson.place];
    const [clue, given, word] = [clues[side], lying[side][side], lying[slot][side]].map(loud);
    const named = { clue, given, word };
    if (selected?.card === held.card && selected.word === held.word)
      return instruction("practice.place", named);
    const wrong = slipped || selected || table.slots[slot] || table.attempts.length;
    return instruction(wrong ? "practice.wrong" : "practice.find", named);
  }

  /** @type {import("../board/table/solver.js").Lesson} */
  const lesson = {
    given: [{ ...ANSWER[0], locked: true }, null, null, null],
    shows: lessonAt,
    allows(table, move) {
      const taught = lessonAt(table);
      if (!taught || move.type !== "place") slipped = false;
      else slipped = move.slot !== taught.place.slot || move.card !== taught.held.card;
      if (slipped) sound("wrong");
      return !slipped;
    },
  };

  /** @param {{points: number}} board */
  function onScored({ points }) {
    setText(subtitle, t("write.title"));
    show(practiceClue(points, onward));
  }

  const check = checkKnown({ cards, clues, answer: ANSWER });
  const solving = { title: t("practice.short"), hint, lesson, check, onScored };
  show(solver({ cards, clues, attempts: [] }, solving).element);
}

/**
 * The word that is being taught, and its place by the clue before it. The last card is taught
 * only after it has been got wrong.
 * @param {Spread} table
 */
function lessonAt({ slots, attempts }) {
  const slot = ANSWER.findIndex(
    ({ card, turn }, at) => slots[at]?.card !== card || slots[at].turn !== turn,
  );
  if (slot < 0 || (slot === LAST && !attempts.length)) return null;
  const [{ card, turn }, side] = [ANSWER[slot], slot - 1];
  return { held: { card, word: quarter(side - turn) }, place: { slot, side } };
}
