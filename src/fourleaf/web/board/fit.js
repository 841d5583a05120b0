const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/**
 * Tells the styles how wide a text is, in em, so that they can size it to the room it has. They
 * squeeze a text that would be too wide even at the smallest legible size.
 * @param {HTMLElement} element @param {string} text as it is shown
 */
export function fit(element, text) {
  ruler.font = '600 100px "Barlow Condensed", sans-serif';
  element.style.setProperty("--em", `${Math.max(1, ruler.measureText(text).width / 100)}`);
}
