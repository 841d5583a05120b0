// Boards that are only looked at.

/** @import {Attempt, PlayedBoard} from "../net/protocol.js" */
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { Card } from "./card.js";
import { Clover } from "./clover.js";
import { pairList, pairText } from "./describe.js";
import { FOUR, lyingIn, pairOn } from "./geometry.js";

/** @typedef {Omit<PlayedBoard, "writer">} Played */

/** @param {string[]} clues @param {(string[] | null)[]} lying @param {boolean[]} [right] */
export function stillClover(clues, lying, right) {
  const clover = new Clover();
  clover.writeClues(clues);
  lying.forEach((words, slot) => {
    if (!words) return;
    const card = new Card(words);
    if (right) card.mark(right[slot] ? "right" : "wrong");
    clover.slots[slot].append(card.element);
  });
  const pairs = FOUR.map((side) => `${clues[side]}: ${pairText(pairOn(lying, side))}.`);
  const marks = (right ?? []).map((ok, slot) =>
    t(ok ? "say.right_at" : "say.wrong_at", { place: t(`slot.${slot}`) }),
  );
  clover.element.classList.add("still");
  clover.element.setAttribute("role", "img");
  clover.element.setAttribute("aria-label", [...pairs, ...marks].join(" "));
  return clover.element;
}

/** @param {string} caption @param {string} kind @param {...Node} content */
function figure(caption, kind, ...content) {
  return h("figure", kind, h("figcaption", {}, caption), ...content);
}

/**
 * The answer, what the team tried, and the decoys.
 * @param {Played} board @param {boolean} [everyAttempt] or only the last
 */
export function playedBoard(board, everyAttempt = false) {
  const { cards, clues, answer, attempts } = board;
  const decoys = cards
    .filter((_, card) => !answer.some((placed) => placed.card === card))
    .map((words) =>
      h("div", { role: "img", "aria-label": words.join(", ") }, new Card(words).element),
    );
  const tried = attempts.map((/** @type {Attempt} */ { layout, right }, index) =>
    figure(
      t(`reveal.attempt_${index + 1}`),
      "tried",
      stillClover(clues, lyingIn(cards, layout), right),
    ),
  );
  const clovers = [
    figure(t("reveal.answer"), "answer", stillClover(clues, lyingIn(cards, answer))),
    ...(everyAttempt ? tried : tried.slice(-1)),
  ];
  return h(
    "div",
    "played",
    switchBetween(clovers),
    ...clovers,
    h(
      "div",
      "played-notes",
      pairList(board, answer),
      figure(t("reveal.decoys", { count: decoys.length }), "", h("div", "decoys", ...decoys)),
    ),
  );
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
