import { h } from "./dom.js";
import { explain } from "./refusal.js";

const spoken = h("div", { class: "unseen", role: "log", "aria-live": "polite" });
const shown = h("div", { class: "toasts", "aria-hidden": "true" });
let shownAt = 0;

/** Moves the notices into the topmost open dialog, since that covers and silences the page. */
export function placeNotices() {
  const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (spoken.parentNode !== parent) parent.append(spoken, shown);
}

/** Says something to screen readers alone. @param {string} text */
export function announce(text) {
  spoken.append(h("p", {}, text));
  if (spoken.children.length > 8) spoken.firstChild?.remove();
}

/** @param {string} text */
export function toast(text) {
  const note = h("p", "toast", text);
  // Keeps the previous toast too if it has only just come, so that it can be read.
  const last = shown.lastElementChild;
  const stays = last && last.textContent !== note.textContent && performance.now() - shownAt < 1500;
  shown.replaceChildren(...(stays ? [last] : []), note);
  shownAt = performance.now();
  setTimeout(() => note.remove(), 2500 + 40 * text.length);
  announce(text);
}

export function clearToast() {
  shown.replaceChildren();
}

/** @param {unknown} error */
export function complain(error) {
  toast(explain(error));
}
