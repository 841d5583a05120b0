const SETTLE_MS = 350; // longer than the gap in a double tap, and shorter than it takes to read

const page = document.documentElement;
let timer = 0;

/**
 * Call it when something new comes under the finger. For a moment nothing can be pressed, so a tap
 * that was meant for what was there before presses nothing.
 */
export function settle() {
  page.dataset.settling = "";
  clearTimeout(timer);
  timer = setTimeout(() => delete page.dataset.settling, SETTLE_MS);
}

export function isSettling() {
  return "settling" in page.dataset;
}

// Nor may that tap take the focus from a field, and close its keyboard.
addEventListener("mousedown", (event) => isSettling() && event.preventDefault(), true);
