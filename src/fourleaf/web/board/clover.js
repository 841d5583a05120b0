import { animate, h, svg } from "../ui/dom.js";
import { fit } from "./fit.js";
import { FOUR, quarter, turnBetween } from "./geometry.js";

const LEAF =
  "M0 0-101-101C-119-123-103-151-60-151-36-151-12-152 0-145 12-152 36-151 60-151 103-151 119-123 101-101Z";

/** The board: four leaves round four slots. Turning it changes this screen and nothing else. */
export class Clover {
  turn = 0;
  leaves = FOUR.map(() => h("div", "leaf"));
  slots = FOUR.map(() => h("div", "slot"));

  constructor() {
    const art = svg(
      "svg",
      { class: "clover-art", viewBox: "-150 -150 300 300", "aria-hidden": "true" },
      ...FOUR.map((side) => svg("path", { d: LEAF, transform: `rotate(${side * 90})` })),
      svg("rect", { x: -109, y: -109, width: 218, height: 218, rx: 14 }),
    );
    this.element = h("div", "clover", art, ...this.leaves, ...this.slots);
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
      const text = h("span", {}, clue);
      const tag = h("span", { class: "clue", "aria-hidden": "true", translate: "no" }, text);
      fit(tag, clue.toUpperCase());
      this.leaves[side].replaceChildren(tag);
    });
  }

  #arrange() {
    for (const index of FOUR) {
      this.leaves[index].dataset.at = this.slots[index].dataset.at = `${this.at(index)}`;
    }
  }
}
