import { prefersStillness } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";

/**
 * One moment of a reveal.
 * @typedef {object} Beat
 * @property {number} after how long it waits for the beat before it, in ms
 * @property {(pace: Pace) => void} show
 * @property {string} [say] for screen readers
 * @typedef {"played" | "hurried" | "seen"} Pace in its own time, at once, or at once and not for the first time
 */

/**
 * Plays beats in order, for as long as `element` is on the page.
 * @param {Element} element @param {Beat[]} beats @param {boolean} seen
 * @returns {() => void} shows the rest at once
 */
export function stage(element, beats, seen) {
  const left = [...beats];
  let timer = 0;

  function step() {
    const beat = element.isConnected && left.shift();
    if (!beat) return;
    beat.show("played");
    if (beat.say) announce(beat.say);
    if (left.length) timer = setTimeout(step, left[0].after);
  }

  function hurry() {
    clearTimeout(timer);
    const rest = left.splice(0);
    for (const beat of rest) beat.show(seen ? "seen" : "hurried");
    if (rest.length && !seen) announce(rest.flatMap((beat) => beat.say ?? []).join(" "));
  }

  if (seen || prefersStillness()) hurry();
  else timer = setTimeout(step, left[0].after);
  return hurry;
}
