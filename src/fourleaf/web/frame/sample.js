import { t } from "../ui/i18n.js";

/** The board on the home page and in the practice, in the player's language. */
export function sampleBoard() {
  const cards = t("sample.cards")
    .split("|")
    .map((card) => card.split(","));
  return { clues: t("sample.clues").split(","), lying: cards.slice(0, 4), decoy: cards[4] };
}
