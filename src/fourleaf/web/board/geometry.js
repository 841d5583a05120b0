// Slots, sides and edges count 0 to 3, clockwise. Slot 0 is top left; side 0 is the top.

/** @import {Placement} from "../net/protocol.js" */

export const FOUR = [0, 1, 2, 3];

/** @param {number} turns any whole number of quarter turns */
export function quarter(turns) {
  return turns & 3;
}

/** The card as it lies after `turn` clockwise quarter turns. @param {string[]} words @param {number} turn */
export function turned(words, turn) {
  return FOUR.map((edge) => words[quarter(edge - turn)]);
}

/** @param {string[][]} cards @param {(Placement | null)[]} layout */
export function lyingIn(cards, layout) {
  return layout.map((placed) => placed && turned(cards[placed.card], placed.turn));
}

/** The two keywords on a side. @param {(string[] | null)[]} lying @param {number} side */
export function pairOn(lying, side) {
  return [lying[side]?.[side], lying[quarter(side + 1)]?.[side]];
}

/** The shorter way round: -1, 0, 1 or 2 quarter turns. @param {number} from @param {number} to */
export function turnBetween(from, to) {
  return quarter(to - from + 1) - 1;
}
