// Boards that are only looked at.

/** @import {PlayedBoard} from "../net/protocol.js" */
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { openSheet } from "../ui/sheet.js";
import { unmarked } from "../ui/words.js";
import { Card } from "./card.js";
import { Clover } from "./clover.js";
import { clueList } from "./clue-list.js";
import { pairList, pairText } from "./describe.js";
import { FOUR, lyingIn, pairOn } from "./geometry.js";

/** @typedef {Pick<PlayedBoard, "cards" | "clues" | "answer" | "attempts" | "points"> & Partial<PlayedBoard> & {herrings?: {side: number, word: string}[]}} Played */

/** A clover that is one picture to a screen reader. */
export class StillClover extends Clover {
  #clues;

  /** @param {string[]} clues @param {(string[] | null)[]} lying @param {boolean[]} [right] */
  constructor(clues, lying, right) {
    super();
    this.#clues = clues;
    this.writeClues(clues);
    this.element.classList.add("still");
    this.element.setAttribute("role", "img");
    this.lay(lying, right);
  }

  /** @param {(string[] | null)[]} lying @param {(boolean | null)[]} [right] of the slots that are judged */
  lay(lying, right = []) {
    const verdicts = FOUR.map((slot) => right[slot] ?? null);
    lying.forEach((words, slot) => {
      const card = words && new Card(words);
      if (verdicts[slot] !== null) card?.mark(verdicts[slot] ? "right" : "wrong");
      fill(this.slots[slot], card?.element);
    });
    const pairs = FOUR.map((side) => `${this.#clues[side]}: ${pairText(pairOn(lying, side))}.`);
    const marks = verdicts.flatMap((ok, slot) => (ok === null ? [] : verdictOn(slot, ok)));
    this.element.setAttribute("aria-label", unmarked([...pairs, ...marks].join(" ")));
  }
}

/** @param {string[]} clues @param {(string[] | null)[]} lying @param {boolean[]} [right] */
export function stillClover(clues, lying, right) {
  return new StillClover(clues, lying, right).element;
}

/** @param {number} slot @param {boolean} right */
export function verdictOn(slot, right) {
  return t(right ? "say.right_at" : "say.wrong_at", { place: t(`slot.${slot}`) });
}

/** @param {Played} board */
export function decoysOf({ cards, answer }) {
  return cards.filter((_, card) => !answer.some((placed) => placed.card === card));
}

/** @param {string[][]} decoys */
export function decoyFigure(decoys) {
  const cards = decoys.map((words) => {
    const picture = { role: "img", translate: "no", "aria-label": words.join(", ") };
    return h("div", picture, new Card(words).element);
  });
  return figure(
    t("reveal.decoys", { count: cards.length }),
    "decoy",
    h("div", "decoys cluster", ...cards),
  );
}

/** @param {string} caption @param {string} kind @param {...Node} content */
function figure(caption, kind, ...content) {
  return h("figure", kind, h("figcaption", {}, caption), ...content);
}

/** The answer, each attempt, and the decoys. @param {Played} board */
export function playedBoard(board) {
  const { cards, clues, answer, attempts } = board;
  const tried = attempts.map(({ layout, right }, index) => {
    const clover = stillClover(clues, lyingIn(cards, layout), right);
    return figure(t(`reveal.attempt_${index + 1}`), "tried", clover);
  });
  const solved = figure(t("reveal.answer"), "answer", stillClover(clues, lyingIn(cards, answer)));
  const clovers = [solved, ...tried];
  const list = board.notes ? clueList(board).element : pairList(board, answer);
  const notes = h("div", "played-notes cluster", list, decoyFigure(decoysOf(board)));
  return h("div", "played cluster", tried.length > 0 && switchBetween(clovers), ...clovers, notes);
}

/** @param {string} title @param {Played} board */
export function openPlayed(title, board) {
  openSheet(title, playedBoard(board)).classList.add("wide");
}

/** A phone has room for one clover, so they take turns in its place. @param {HTMLElement[]} figures */
function switchBetween(figures) {
  /** @param {number} chosen */
  const choose = (chosen) =>
    figures.forEach((shown, index) => {
      shown.classList.toggle("waiting-its-turn", index !== chosen);
      buttons[index].setAttribute("aria-pressed", `${index === chosen}`);
    });
  const buttons = figures.map((shown, index) =>
    h("button", { type: "button", onclick: () => choose(index) }, shown.firstChild?.textContent),
  );
  choose(0);
  return h("div", "switch", ...buttons);
}
