import { stillClover } from "../board/still.js";
import { t } from "../ui/i18n.js";
import { setWordLanguage } from "../ui/words.js";

/** The board on the home page and in the practice, in the player's language. */
export function sampleBoard() {
  const cards = t("sample.cards")
    .split("|")
    .map((card) => card.split(","));
  return { clues: t("sample.clues").split(","), lying: cards.slice(0, 4), decoy: cards[4] };
}

/** Its words come from the page's messages, whatever language is being played. */
export function sampleClover() {
  const { clues, lying } = sampleBoard();
  const playing = setWordLanguage(null);
  const clover = stillClover(clues, lying);
  setWordLanguage(playing);
  return clover;
}
