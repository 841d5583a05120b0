// What a finger means by where it lands. A card is four triangles, and a slot is two.

/** @import {Spread} from "../moves.js" */
import { hasLargeWords } from "../../ui/theme.js";
import { quarter } from "../geometry.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{slot: number, side: number}} Place one of the eight places for a word: two by each clue
 */

// In halves of a card, or of the clover.
const MIDDLE = 0.36;
const ON_A_DIAGONAL = 0.07;
const WORDS_BEGIN = 0.62;
const LEAVES_BEGIN = 0.71;
const NEAR_THE_CLOVER = 1.06;
const ROWS = [0, 3, 1, 2]; // the edges whose words a card with large words lists, from the top

/** Where a point lies from the middle of a square, whose edges are at 1. @param {Element} square @param {Point} point */
function bearing(square, point) {
  const box = square.getBoundingClientRect();
  const x = ((point.x - box.x) / box.width) * 2 - 1;
  const y = ((point.y - box.y) / box.height) * 2 - 1;
  const lean = Math.abs(y) - Math.abs(x);
  const edge = lean > 0 ? (y < 0 ? 0 : 2) : x > 0 ? 1 : 3;
  const corner = y < 0 ? (x < 0 ? 0 : 1) : x < 0 ? 3 : 2;
  return { edge, corner, lean, reach: Math.max(Math.abs(x), Math.abs(y)) };
}

/**
 * The edge whose word is meant, or null for the whole card: its middle, or just between two words.
 * @param {Element} card @param {Point} point @param {boolean} onTurner
 */
export function edgeAt(card, point, onTurner) {
  if (hasLargeWords()) {
    const { y, height } = card.getBoundingClientRect();
    return ROWS[Math.max(0, Math.min(3, Math.floor((4 * (point.y - y)) / height)))];
  }
  const { edge, lean, reach } = bearing(card, point);
  return reach < (onTurner ? WORDS_BEGIN : MIDDLE) || Math.abs(lean) < ON_A_DIAGONAL ? null : edge;
}

/**
 * The place that is meant for a word of this card. Somebody who aims at the clue itself, or at a
 * locked card, means whichever place by that clue is free.
 * @param {import("../clover.js").Clover} clover @param {Point} point @param {Spread} table @param {number} card
 * @returns {Place | null} null off the clover
 */
export function placeAt(clover, point, { slots }, card) {
  const { edge, corner, reach } = bearing(clover.element, point);
  if (reach > NEAR_THE_CLOVER) return null;
  const [side, slot] = [quarter(edge - clover.turn), quarter(corner - clover.turn)];
  const other = slot === side ? quarter(side + 1) : side;
  const free = (/** @type {number} */ at) => !slots[at] || slots[at].card === card;
  const missed = slots[slot]?.locked || (reach > LEAVES_BEGIN && !free(slot));
  return { slot: missed && free(other) ? other : slot, side };
}

/** @param {Element} square @param {Point} point */
export function isOver(square, point) {
  return bearing(square, point).reach <= 1;
}
