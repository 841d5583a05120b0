// The server hears only of attempts. How the cards lie between them is kept in this browser.

/** @import {Spread} from "../moves.js" */
import { personal } from "../../memory/people.js";
import { recall, remember } from "../../memory/storage.js";

/** @typedef {{id: string, table: Spread | null}} Saved a finished board has no table */

const MOST_BOARDS = 20;

/** @returns {Saved[]} the latest first */
function allSaved() {
  return recall(personal("tables")) ?? [];
}

/** @param {string} id @param {Spread | null} table */
export function saveTable(id, table) {
  const others = allSaved().filter((saved) => saved.id !== id);
  remember(personal("tables"), [{ id, table }, ...others].slice(0, MOST_BOARDS));
}

/** @param {string} id */
export function markFinished(id) {
  saveTable(id, null);
}

/** @param {string} id */
export function stageOf(id) {
  const saved = allSaved().find((other) => other.id === id);
  return !saved ? "untouched" : saved.table ? "begun" : "finished";
}

/** How the cards lay, if that was in this same attempt. @param {string} id @param {Pick<Spread, "cards" | "attempts">} now */
export function savedTable(id, now) {
  const table = allSaved().find((saved) => saved.id === id)?.table;
  const same =
    table?.attempts.length === now.attempts.length && `${table.cards}` === `${now.cards}`;
  return same ? { slots: table.slots, turns: table.turns } : null;
}
