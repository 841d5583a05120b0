import { Card } from "./card.js";

/**
 * A copy of the card follows the pointer, so the card itself stays free to obey the server.
 * @param {Card} card @param {HTMLElement} area @param {HTMLElement[]} slots
 * @param {[number, number]} start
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
      const [left, top] = [from.x + x - start[0], from.y + y - start[1]];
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
