const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/**
 * Tells the styles how wide a text is, so that they can size it to the room it has. A text that
 * would be too wide even at the smallest legible size is squeezed instead.
 * @param {HTMLElement} element @param {string} text @param {number} widest in em
 */
export function fit(element, text, widest) {
  ruler.font = '600 100px "Barlow Condensed", sans-serif';
  const width = Math.max(1, ruler.measureText(text.toUpperCase()).width / 100);
  element.style.setProperty("--em", `${Math.min(width, widest)}`);
  element.style.setProperty("--squeeze", `${Math.min(1, widest / width)}`);
}
