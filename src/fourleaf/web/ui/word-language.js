import { language } from "./i18n.js";

export const DECKS = (document.documentElement.dataset.decks ?? "").split(" ");
const WITH_BOTS = (document.documentElement.dataset.bots ?? "en").split(" ");

/** The language of the words in boards for one: the player's own, if it has a book and bots. */
export const soloLanguage = WITH_BOTS.includes(language) ? language : "en";

/** @param {string | undefined} lang */
export function botsKnow(lang) {
  return WITH_BOTS.includes(lang ?? "");
}
