/** @import {Point} from "./aim.js" */
import { animate, h } from "../../ui/dom.js";
import { asWord, forCapitals } from "../../ui/words.js";
import { Card } from "../card.js";

/**
 * A copy of the card follows the pointer, so the card itself stays free to obey the server.
 * @param {Card} card @param {HTMLElement} area @param {HTMLElement[]} slots
 * @param {Point} start
 * @param {(slot: number | null, from: DOMRect) => void} onEnd -1 is off the board; null, cancelled
 * @returns {import("./gestures.js").Drag}
 */
export function dragCard(card, area, slots, start, onEnd) {
  const ghost = new Card(card.showing).element;
  const [from, origin] = [card.element, area].map((element) => element.getBoundingClientRect());
  let over = -1;
  ghost.classList.add("ghost");
  card.element.classList.add("lifted");
  area.append(ghost);

  /** @param {number} slot */
  function hover(slot) {
    over = slot;
    slots.forEach((element, index) => element.classList.toggle("hovered", index === slot));
  }

  return {
    move(x, y) {
      const [left, top] = [from.x + x - start.x, from.y + y - start.y];
      ghost.style.transform = `translate(${left - origin.x}px, ${top - origin.y}px)`;
      const distances = slots.map((slot) => {
        const box = slot.getBoundingClientRect();
        return Math.max(Math.abs(box.x - left), Math.abs(box.y - top));
      });
      const nearest = Math.min(...distances);
      hover(nearest < from.width * 0.8 ? distances.indexOf(nearest) : -1);
    },
    end(dropped) {
      const [slot, box] = [over, ghost.getBoundingClientRect()];
      hover(-1);
      ghost.remove();
      card.element.classList.remove("lifted");
      onEnd(dropped ? slot : null, box);
    },
  };
}

/**
 * The word follows the pointer upright, and just above it, where a finger does not hide it.
 * @param {string} word @param {HTMLElement} area @param {(at: Point) => void} onMove
 * @param {(at: Point | null) => void} onEnd null if it is cancelled
 * @returns {import("./gestures.js").Drag}
 */
export function dragWord(word, area, onMove, onEnd) {
  const attributes = { class: "carried", "aria-hidden": "true", ...asWord(word) };
  const tag = h("span", attributes, forCapitals(word));
  const origin = area.getBoundingClientRect();
  let at = { x: 0, y: 0 };
  area.append(tag);
  return {
    move(x, y) {
      tag.style.transform = `translate(${x - origin.x}px, ${y - origin.y}px) translate(-50%, -150%)`;
      onMove((at = { x, y }));
    },
    end(dropped) {
      tag.remove();
      onEnd(dropped ? at : null);
    },
  };
}

/** Slides an element from where it was to where it now is. @param {HTMLElement} element @param {DOMRect} from */
export function slide(element, from) {
  element.getAnimations().forEach((animation) => animation.cancel());
  const to = element.getBoundingClientRect();
  if (!from.width || !to.width) return; // one end is on another page of the tray
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
  animate(element, [
    { transform: start, zIndex: 5 },
    { transform: "none", zIndex: 5 },
  ]);
}
