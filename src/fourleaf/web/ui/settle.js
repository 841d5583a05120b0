const SETTLE_MS = 350; // longer than the gap in a double tap, and shorter than it takes to read

const page = document.documentElement;
let timer = 0;

/**
 * Ignores taps for a moment. Call it when something new comes under the finger, so that a tap meant
 * for what was there before presses nothing.
 */
export function settle() {
  page.dataset.settling = "";
  clearTimeout(timer);
  timer = setTimeout(() => delete page.dataset.settling, SETTLE_MS);
}

export function isSettling() {
  return "settling" in page.dataset;
}

// An ignored tap leaves the focus in its field, so that the keyboard stays open.
addEventListener("mousedown", (event) => isSettling() && event.preventDefault(), true);
