// A first check that is not perfect: the cards are judged one by one before the wrong ones come off.

/** @import {Spread} from "../moves.js" */
import { isSettling, settle } from "../../ui/settle.js";
import { sound } from "../../ui/sounds.js";
import { withSlots } from "../moves.js";

const BEAT_MS = 380;
const LAST_LOOK_MS = 700;

/** The table as it lay when it was checked. @param {Spread} table @returns {Spread} */
export function asChecked(table) {
  const { layout } = table.attempts[0];
  const slots = layout.map((placed) => placed && { ...placed, locked: false });
  return withSlots(table, slots);
}

/**
 * Any tap or key hurries it to its end.
 * @param {boolean[]} right by slot @param {HTMLElement} stage
 * @param {(slot: number) => void} onVerdict @param {() => void} onEnd
 */
export function judge(right, stage, onVerdict, onEnd) {
  const screen = stage.parentElement; // its hint would give the verdicts away
  const listening = new AbortController();
  let timer = setTimeout(next, BEAT_MS, 0);
  screen?.classList.add("judging");
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, hurry, { capture: true, signal: listening.signal });
  }

  /** @param {Event} event */
  function hurry(event) {
    if (isSettling()) return; // the second half of a double tap on the button that checks
    if (stage.contains(/** @type {Node} */ (event.target))) event.stopPropagation(); // it picks nothing up
    end();
  }

  /** @param {number} slot */
  function next(slot) {
    if (slot === right.length || !stage.isConnected) return end();
    sound(right[slot] ? "right" : "wrong");
    onVerdict(slot);
    timer = setTimeout(next, slot + 1 < right.length ? BEAT_MS : LAST_LOOK_MS, slot + 1);
  }

  function end() {
    clearTimeout(timer);
    listening.abort();
    screen?.classList.remove("judging");
    if (stage.isConnected) settle();
    onEnd();
  }
}
