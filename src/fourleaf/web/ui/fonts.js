/** Loads the cards' font. Await it before drawing a card, since keywords are measured to fit. */
export function cardFont() {
  return document.fonts.load('600 12px "Barlow Condensed"').catch(() => null);
}
