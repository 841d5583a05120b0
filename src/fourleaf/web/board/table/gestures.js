// One state machine tells a tap from a drag, for finger, pen and mouse alike.

/** @import {Point} from "./aim.js" */

const DRAG_PX = 8;
const DRAG_FROM_TURNER_PX = 22; // a finger that means to turn a card drifts further than it thinks

/**
 * @typedef {object} Drag
 * @property {(x: number, y: number) => void} move
 * @property {(dropped: boolean) => void} end
 * @typedef {object} Gestures
 * @property {(control: HTMLElement, at?: Point) => void} tap a key has no point
 * @property {(control: HTMLElement, at: Point) => Drag | null} grab
 */

/** Handles every button in `area`, and the bare clover. @param {HTMLElement} area @param {Gestures} gestures */
export function watchGestures(area, gestures) {
  let pressing = false;
  let handledAt = -Infinity;

  area.addEventListener("pointerdown", (down) => {
    const control = controlOf(down);
    if (!control || pressing || down.button !== 0) return;
    pressing = true;
    const threshold = control.matches(".turner") ? DRAG_FROM_TURNER_PX : DRAG_PX;
    const listening = new AbortController();
    /** @type {Drag | null} */
    let drag = null;

    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.pointerId !== down.pointerId) return;
      if (event.type === "pointermove") {
        const far = Math.hypot(event.x - down.x, event.y - down.y) > threshold;
        if (far) drag ??= gestures.grab(control, down);
        return drag?.move(event.x, event.y);
      }
      listening.abort();
      pressing = false;
      handledAt = event.timeStamp;
      if (drag) drag.end(event.type === "pointerup");
      else if (event.type === "pointerup") gestures.tap(control, down);
    };
    // On the window, because another player's move can take the card from under the finger.
    for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
      addEventListener(type, follow, { signal: listening.signal });
    }
  });

  // A keyboard or a screen reader clicks with no press before it.
  area.addEventListener("keydown", () => (handledAt = -Infinity));
  area.addEventListener("click", (event) => {
    const control = controlOf(event);
    if (control && event.timeStamp - handledAt > 400) gestures.tap(control);
  });
  area.addEventListener("contextmenu", (event) => controlOf(event) && event.preventDefault());
}

/** @param {Event} event */
function controlOf(event) {
  const control = /** @type {Element} */ (event.target).closest("button, .clover");
  return /** @type {HTMLElement | null} */ (control);
}
