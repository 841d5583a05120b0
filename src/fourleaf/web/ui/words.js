// Keywords, clues and names: text in its own language and direction, inside the page's.

const [ISOLATE, END_ISOLATE] = ["\u2068", "\u2069"];
// The marks round a marked word. They are invisible, and no clue or name can hold an isolate.
const [OPEN, CLOSE] = [`\u2063${ISOLATE}`, `${END_ISOLATE}\u2063`];
const MARKED = new RegExp(`${OPEN}(.*?)${CLOSE}`, "gu");
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** @type {string | null} */
let wordLanguage = null;

/**
 * The language of the keywords that are drawn from now on. Gives the one that it replaces.
 * @param {string | null} tag null for the page's
 */
export function setWordLanguage(tag) {
  const before = wordLanguage;
  wordLanguage = tag;
  return before;
}

/** A word's language: Greek if its letters are, for Greek's own capitals, or else that of the words in play. @param {string} text */
function languageOf(text) {
  return /\p{Script=Greek}/u.test(text) ? "el" : (wordLanguage ?? document.documentElement.lang);
}

/** The attributes of an element that holds a keyword or a clue. @param {string} [text] */
export function asWord(text = "") {
  const tag = languageOf(text);
  return { lang: tag === "und" ? "" : tag, translate: "no", dir: "auto" };
}

/** Turns ß into ẞ, since the styles' capitals would make MASSE of both Maße and Masse. @param {string} text */
export function forCapitals(text) {
  return text.replaceAll("ß", "ẞ");
}

/** The text in capitals as the styles show it, for a canvas or a sentence. @param {string} text */
export function capitals(text) {
  return text.replace(/\S+/g, (part) => forCapitals(part).toLocaleUpperCase(languageOf(part)));
}

/** Marks a keyword or a clue. `h`, `fill` and `setText` give it an element of its own. @param {string} text */
export function marked(text) {
  return text && OPEN + text + CLOSE;
}

/** Marks one that the styles show in capitals. @param {string} text */
export function markedForCapitals(text) {
  return marked(forCapitals(text));
}

/** Marks one that stands in capitals inside a sentence. @param {string} text */
export function loud(text) {
  return marked(capitals(text));
}

/** Plain text and marked words by turns, beginning with plain text. @param {string} text */
export function splitAtMarks(text) {
  return text.split(MARKED);
}

/** The text without its marks, for an attribute or a canvas, which can hold no element. @param {string} text */
export function unmarked(text) {
  return text.replace(MARKED, (_, word) => isolated(word));
}

/** Keeps right-to-left text from trading places with what stands beside it. @param {string} text */
export function isolated(text) {
  return RIGHT_TO_LEFT.test(text) ? ISOLATE + text + END_ISOLATE : text;
}
