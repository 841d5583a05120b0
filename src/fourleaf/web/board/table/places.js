/** @import {Place} from "./aim.js" */
/** @import {Spread} from "../moves.js" */
import { h } from "../../ui/dom.js";
import { describePlace } from "../describe.js";
import { FOUR, quarter } from "../geometry.js";

/** The eight places where a word can lie beside a clue, clockwise. They light up while one is held. */
export class Places {
  #clover;
  #all = FOUR.flatMap((side) =>
    [side, quarter(side + 1)].map((slot) => ({
      slot,
      side,
      button: h("button", { type: "button", class: "place" }),
      outline: h("span", "outline"),
    })),
  );

  /** @param {import("../clover.js").Clover} clover */
  constructor(clover) {
    this.#clover = clover;
    for (const { slot, button, outline } of this.#all) clover.slots[slot].append(button, outline);
  }

  /** @param {Spread} table @param {boolean} open whether a word is held */
  draw(table, open) {
    for (const place of this.#all) {
      const { button, outline, side, slot } = place;
      button.dataset.edge = outline.dataset.edge = `${this.#clover.at(side)}`;
      button.hidden = !open || !!table.slots[slot]?.locked;
      button.setAttribute("aria-label", describePlace(table, place, this.#clover.turn));
      outline.classList.toggle("open", !button.hidden);
      outline.classList.toggle("taken", table.slots[slot] !== null);
    }
  }

  /** @param {"aimed" | "shown"} how by a pointer, or by a lesson @param {Place | null} place */
  light(how, place) {
    for (const { slot, side, outline } of this.#all) {
      outline.classList.toggle(how, slot === place?.slot && side === place.side);
    }
  }

  /** @param {Element | null} control @returns {Place | undefined} */
  of(control) {
    return this.#all.find(({ button }) => button === control);
  }

  /** Where the focus goes next: to an empty place first. @param {Spread} table @param {number} [side] */
  next({ slots }, side) {
    const buttons = this.#all
      .filter((place) => !place.button.hidden && place.side === (side ?? place.side))
      .sort((a, b) => Number(!!slots[a.slot]) - Number(!!slots[b.slot]))
      .map((place) => place.button);
    return buttons.find((button) => button !== document.activeElement);
  }
}
