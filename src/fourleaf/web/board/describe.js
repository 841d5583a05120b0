// The board in words: for screen readers, and as upright text for everybody.

/** @import {Spread} from "./moves.js" */
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { marked, markedForCapitals } from "../ui/words.js";
import { FOUR, lyingIn, pairOn, quarter, turned } from "./geometry.js";
import { slotOf } from "./moves.js";

/** A slot touches its own side, and the side before it. @param {string[]} clues @param {number} slot */
function cluesAt(clues, slot) {
  return { clue1: clues[quarter(slot - 1)], clue2: clues[slot] };
}

/** @param {Spread} table @param {number} slot @param {number} viewTurn */
export function describeSlot(table, slot, viewTurn) {
  const place = t(`slot.${quarter(slot + viewTurn)}`);
  return t("say.slot", { place, ...cluesAt(table.clues, slot) });
}

/** @param {Spread} table @param {{slot: number, side: number}} place @param {number} viewTurn */
export function describePlace(table, { slot, side }, viewTurn) {
  const word = lyingIn(table.cards, table.slots)[slot]?.[side];
  const where = { clue: table.clues[side], place: t(`slot.${quarter(slot + viewTurn)}`) };
  return word ? t("say.place_taken", { ...where, word }) : t("say.place", where);
}

/** @param {Spread} table @param {number} card @param {number} viewTurn */
export function describeCard(table, card, viewTurn) {
  const slot = slotOf(table, card);
  const lying = turned(table.cards[card], table.turns[card]);
  const words = turned(lying, viewTurn).join(", ");
  if (slot < 0) return t("say.spare", { words });
  const outward = { word1: lying[quarter(slot - 1)], word2: lying[slot] };
  const place = t(`slot.${quarter(slot + viewTurn)}`);
  return t("say.placed", { words, place, ...outward, ...cluesAt(table.clues, slot) });
}

/** What moved between two states of one attempt. @param {Spread} before @param {Spread} after @param {number} viewTurn */
export function describeChanges(before, after, viewTurn) {
  const moved = (/** @type {number} */ card) =>
    slotOf(before, card) !== slotOf(after, card) || before.turns[card] !== after.turns[card];
  const cards = after.cards.map((words) => words.map(marked));
  const told = { ...after, cards, clues: after.clues.map(marked) };
  return [...cards.keys()].filter(moved).map((card) => describeCard(told, card, viewTurn));
}

/** Its words are marked: see ui/words.js. @param {(string | undefined)[]} pair */
export function pairText(pair) {
  return pair.map((word) => (word ? markedForCapitals(word) : "…")).join(" + ");
}

/** @param {string[]} clues @param {(string[] | null)[]} lying */
export function pairItems(clues, lying) {
  return FOUR.map((side) => h("li", {}, ...clueAndPair(clues, lying, side)));
}

/** @param {string[]} clues @param {(string[] | null)[]} lying @param {number} side */
export function clueAndPair(clues, lying, side) {
  const clue = h("b", {}, markedForCapitals(clues[side]) || "…");
  return [clue, " ", h("span", {}, pairText(pairOn(lying, side)))];
}

/** @param {Pick<Spread, "cards" | "clues">} board @param {Parameters<typeof lyingIn>[1]} layout */
export function pairList(board, layout) {
  return h("ul", "pairs", ...pairItems(board.clues, lyingIn(board.cards, layout)));
}
