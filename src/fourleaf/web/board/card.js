import { animate, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { hasLargeWords } from "../ui/theme.js";
import { asWord, capitals, forCapitals } from "../ui/words.js";
import { fit } from "./fit.js";
import { FOUR, quarter, turnBetween, turned } from "./geometry.js";

/** @typedef {"locked" | "right" | "wrong" | null} CardMark */

const MARK_ICONS = /** @type {const} */ ({ locked: "lock", right: "tick", wrong: "close" });

/** A square card. Its edges stay put and the words move round them, so none is ever upside down. */
export class Card {
  #turn = -1;
  #words;
  edges = FOUR.map((edge) => h("span", { class: `word edge-${edge}`, dir: "auto" }));
  #badge = h("span", "mark");

  /** @param {string[]} words @param {number} [turn] */
  constructor(words, turn = 0) {
    this.#words = words;
    const attributes = { class: "face", "aria-hidden": "true" };
    this.face = h("span", attributes, ...this.edges);
    this.element = h("div", { class: "card", translate: "no" }, this.face, this.#badge);
    this.turnTo(turn, false);
  }

  /** Its words as they now show, clockwise from the top. */
  get showing() {
    return turned(this.#words, this.#turn);
  }

  /** @param {number} turn @param {boolean} [visibly] */
  turnTo(turn, visibly = true) {
    if (quarter(turn) === this.#turn) return;
    const angle = -90 * turnBetween(this.#turn, turn);
    this.#turn = quarter(turn);
    this.showing.forEach((word, edge) => {
      const element = this.edges[edge];
      const [text, shown] = hasLargeWords() ? [word, word] : [forCapitals(word), capitals(word)];
      Object.assign(element, { lang: asWord(word).lang, textContent: text });
      fit(element, shown);
    });
    const frames = [angle, 0].map((degrees) => ({ transform: `rotate(${degrees}deg)` }));
    if (visibly) animate(this.face, frames);
  }

  /** Each mark has its own shape as well as its own colour. @param {CardMark} mark */
  mark(mark) {
    if ((this.element.dataset.mark ?? "") === (mark ?? "")) return;
    this.element.dataset.mark = mark ?? "";
    fill(this.#badge, mark && icon(MARK_ICONS[mark]));
  }
}
