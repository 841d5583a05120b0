// The one board whose answer the browser knows: it is a lesson.

/** @import {Spread} from "../board/moves.js" */
/** @import {Place, Placement, TakeBack, Turn} from "../net/protocol.js" */
import { quarter, turned } from "../board/geometry.js";
import { hintFor } from "../board/table/hints.js";
import { attemptBegins, withMove } from "../board/moves.js";
import { Tabletop } from "../board/table/tabletop.js";
import { sampleBoard } from "../frame/sample.js";
import { topBar } from "../frame/top-bar.js";
import { request } from "../net/http.js";
import { button } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { instruction } from "../ui/input.js";
import { announce, complain, toast } from "../ui/notices.js";
import { arriveAt, showPage } from "../ui/page.js";
import { settle } from "../ui/settle.js";
import { sound } from "../ui/sounds.js";
import { capitals, marked } from "../ui/words.js";
import { practiceClue } from "./practice-clue.js";

// The first card is given, the next two are shown, and the last is left to the player.
const ANSWER = [
  { card: 4, turn: 0 },
  { card: 1, turn: 0 },
  { card: 3, turn: 1 },
  { card: 0, turn: 2 },
];
const LAST = 3;

export function showPractice() {
  const { clues, lying, decoy } = sampleBoard();
  const cards = Array.from({ length: 5 }, () => decoy);
  ANSWER.forEach(({ card, turn }, slot) => (cards[card] = turned(lying[slot], -turn)));
  /** @type {Spread} */
  let table = {
    cards,
    clues,
    attempts: [],
    turns: cards.map(() => 0),
    slots: [{ ...ANSWER[0], locked: true }, null, null, null],
  };
  let [slipped, checking] = [false, false];
  const hint = h("p", "hint");
  const checker = button(t("agree.check"), check, "primary");
  const tabletop = new Tabletop(table, { onMove, onAttend: draw });
  const heading = h("h1", "unseen", `${t("practice.short")}: ${clues.map(marked).join(", ")}`);
  const bar = h("div", "bar", checker);
  const main = h("main", {}, h("div", "screen guessing", heading, hint, tabletop.element, bar));
  const subtitle = h("span", "small", t("practice.subtitle"));
  draw();
  showPage(
    topBar(h("p", "title", h("b", {}, t("practice.short")), subtitle)),
    h("div", "room", main),
  );
  document.title = `${t("practice.short")} · Fourleaf`;

  /** The slot that is being taught. The last one is, only after it has been got wrong. */
  function taught() {
    const slot = ANSWER.findIndex(
      ({ card, turn }, at) => table.slots[at]?.card !== card || table.slots[at].turn !== turn,
    );
    return slot < 0 || (slot === LAST && !table.attempts.length) ? null : slot;
  }

  /** A card that is laid where the lesson does not want it goes back. @param {Place | Turn | TakeBack} move */
  function onMove(move) {
    const slot = taught();
    slipped =
      slot !== null &&
      move.type === "place" &&
      (move.slot !== slot || move.card !== ANSWER[slot].card);
    if (slipped) sound("wrong");
    else table = withMove(table, move);
    draw();
    announce(hint.textContent ?? "");
  }

  function draw() {
    const slot = taught();
    const lesson = slot === null ? null : lessonFor(slot);
    tabletop.update(table, true);
    tabletop.teach(lesson);
    setText(hint, lesson ? adviceOn(lesson) : ownAdvice());
    hint.classList.toggle("second", slipped || table.attempts.length > 0);
    checker.setAttribute("aria-disabled", `${table.slots.includes(null)}`);
  }

  /** @param {ReturnType<typeof lessonFor>} lesson */
  function adviceOn({ held, place: { slot, side } }) {
    const [clue, given, word] = [clues[side], lying[side][side], lying[slot][side]].map((text) =>
      marked(capitals(text)),
    );
    const { selected } = tabletop;
    const named = { clue, given, word };
    if (selected?.card === held.card && selected.word === held.word)
      return instruction("practice.place", named);
    const wrong = slipped || selected || table.slots[slot] || table.attempts.length;
    return instruction(wrong ? "practice.wrong" : "practice.find", named);
  }

  function ownAdvice() {
    if (tabletop.selected) return hintFor(table, tabletop.selected);
    return instruction(table.slots.includes(null) ? "practice.last" : "hint.full");
  }

  async function check() {
    /** @type {Placement[]} */
    const layout = table.slots.flatMap((laid) =>
      laid ? { card: laid.card, turn: laid.turn } : [],
    );
    if (layout.length < 4) return toast(t("error.layout_incomplete"));
    if (checking) return;
    checking = true;
    const layouts = [...table.attempts.map((attempt) => attempt.layout), layout];
    await request("/api/practice", { body: { cards, clues, answer: ANSWER, layouts } }).then(
      moveOn,
      complain,
    );
    checking = false;
  }

  /** @param {import("./solitaire.js").Progress} progress */
  function moveOn(progress) {
    if (progress.answer) {
      setText(subtitle, t("write.title"));
      main.replaceChildren(practiceClue(progress.points ?? 0));
      return arriveAt(main);
    }
    table = attemptBegins(progress, table.turns);
    draw();
    settle();
    announce(hintFor(table, null));
  }
}

/** The word of a slot's card that goes with the clue before it, and its place. @param {number} slot */
function lessonFor(slot) {
  const [{ card, turn }, side] = [ANSWER[slot], slot - 1];
  return { held: { card, word: quarter(side - turn) }, place: { slot, side } };
}
