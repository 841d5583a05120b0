// A watcher's private try at the board on the table. It never leaves their browser.

/** @import {Spread} from "../../board/moves.js" */
/** @import {Placement, PlayedBoard, Table} from "../../net/protocol.js" */
import { hintFor } from "../../board/table/hints.js";
import { withMove } from "../../board/moves.js";
import { Tabletop } from "../../board/table/tabletop.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { recall, remember } from "../../ui/memory.js";

/** @typedef {{table: Spread, first: Spread["slots"]}} Try `first` is how it lay at the team's first check */

/** @param {string[][]} cards @returns {Try | null} */
function tryAt(cards) {
  const kept = recall("playing-along");
  return `${kept?.table.cards}` === `${cards}` ? kept : null;
}

/** @param {Table} start @param {() => void} onChange */
export function privateBoard({ cards, clues }, onChange) {
  const blank = {
    cards,
    clues,
    attempts: [],
    slots: [null, null, null, null],
    turns: cards.map(() => 0),
  };
  /** @type {Try} */
  const own = tryAt(cards) ?? { table: blank, first: blank.slots };
  let attempt = 1;
  const tabletop = new Tabletop(own.table, {
    onMove(move) {
      own.table = withMove(own.table, move);
      if (attempt === 1) own.first = own.table.slots;
      remember("playing-along", own);
      tabletop.update(own.table, true);
      onChange();
    },
    onAttend: onChange,
  });
  tabletop.update(own.table, true);
  return {
    element: tabletop.element,
    hint: () =>
      own.table.slots.includes(null) ? hintFor(own.table, tabletop.selected) : t("along.done"),
    /** @param {Table} table */
    follow: (table) => void (attempt = table.attempt),
  };
}

/** What this watcher would have scored, if they played along. @param {PlayedBoard} board */
export function ownScore({ cards, answer }) {
  const own = tryAt(cards);
  if (!own) return null;
  const right = (/** @type {(Placement | null)[]} */ slots) =>
    answer.filter(({ card, turn }, at) => slots[at]?.card === card && slots[at]?.turn === turn)
      .length;
  const count = right(own.first) === 4 ? 6 : right(own.table.slots);
  return h("p", "advice own-score", t("along.score", { count }));
}
