import { animate, h, svg } from "../ui/dom.js";
import { asWord, capitals, forCapitals } from "../ui/words.js";
import { fit } from "./fit.js";
import { FOUR, quarter, turnBetween } from "./geometry.js";

// The top leaf: a heart with its point in the middle of the board, and its clue across the notch.
const LEAF =
  "M0 0C-30-26-101-56-101-99A54.5 54.5 0 0 1 0-124 54.5 54.5 0 0 1 101-99C101-56 30-26 0 0Z";
const VEINS = "M0-6V-120M0-34Q-34-56-62-96M0-34Q34-56 62-96M0-70Q-26-96-46-142M0-70Q26-96 46-142";
const STEM = "M0 0C60 60 104 96 116 146Q124 151 130 142C112 92 66 52 0 0Z";

/** The board: four leaves round four slots. Turning it changes this screen and nothing else. */
export class Clover {
  turn = 0;
  leaves = FOUR.map(() => h("div", "leaf"));
  slots = FOUR.map(() => h("div", "slot"));

  constructor() {
    const frame = { class: "clover-art", viewBox: "-150 -150 300 300", "aria-hidden": "true" };
    const leaves = FOUR.map((side) => {
      const paths = [svg("path", { d: LEAF }), svg("path", { class: "veins", d: VEINS })];
      return svg("g", { transform: `rotate(${side * 90})` }, ...paths);
    });
    const stem = svg("path", { class: "stem", d: STEM });
    const art = svg("svg", frame, stem, svg("circle", { r: 100 }), ...leaves);
    this.element = h("div", { class: "clover", translate: "no" }, art);
    this.element.append(...this.leaves, ...this.slots);
    this.#arrange();
  }

  /** Where a slot or a side now is on the screen. @param {number} index */
  at(index) {
    return quarter(index + this.turn);
  }

  /** @param {number} turn */
  turnTo(turn) {
    const angle = -90 * turnBetween(this.turn, turn);
    this.turn = quarter(turn);
    this.#arrange();
    const frames = [
      { transform: `rotate(${angle}deg) scale(1)` },
      { transform: `rotate(${angle / 2}deg) scale(0.9)` },
      { transform: "rotate(0deg) scale(1)" },
    ];
    return angle ? animate(this.element, frames, 380) : Promise.resolve();
  }

  /** @param {string[]} clues */
  writeClues(clues) {
    clues.forEach((clue, side) => {
      const text = h("span", asWord(clue), forCapitals(clue));
      const tag = h("span", { class: "clue", "aria-hidden": "true" }, text);
      fit(tag, capitals(clue));
      this.leaves[side].replaceChildren(tag);
    });
  }

  #arrange() {
    for (const index of FOUR) {
      this.leaves[index].dataset.at = this.slots[index].dataset.at = `${this.at(index)}`;
    }
  }
}
