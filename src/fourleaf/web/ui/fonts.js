/** Keywords are measured to fit their cards, so their font has to be there before any is drawn. */
export function cardFont() {
  return document.fonts.load('600 12px "Barlow Condensed"').catch(() => null);
}
