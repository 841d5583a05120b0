/** @import {Command, Laid, Placement, Table} from "../net/protocol.js" */

/** @typedef {Pick<Table, "cards" | "clues" | "slots" | "turns" | "attempts">} Spread */
/** @typedef {{card: number, word: number | null}} Held a whole card, or one of its words by index */

/** @param {Spread} table @param {number} card @returns {number} -1 for a spare */
export function slotOf(table, card) {
  return table.slots.findIndex((laid) => laid?.card === card);
}

/** The laid cards as a check sends them. @param {Spread["slots"]} slots @returns {Placement[]} */
export function layoutOf(slots) {
  return slots.flatMap((laid) => (laid ? { card: laid.card, turn: laid.turn } : []));
}

/** @param {Placement | null | undefined} one @param {Placement | null | undefined} other */
function samePlacement(one, other) {
  return one?.card === other?.card && one?.turn === other?.turn;
}

/**
 * How the table will look once a move is made, so that it can be shown at once.
 * The server's next view has the last word.
 * @template {Spread & {round?: number, agreed?: number[]}} T
 * @param {T} table @param {Command} move @returns {T}
 */
export function withMove(table, move) {
  if (move.type !== "place" && move.type !== "turn" && move.type !== "take_back") return table;
  const { card } = move;
  if (move.round !== table.round) return table;
  const from = slotOf(table, card);
  const to = move.type === "place" ? move.slot : move.type === "turn" ? from : -1;
  if (table.slots[from]?.locked || table.slots[to]?.locked) return table;
  const { seen } = move;
  if (seen && [from, to].some((slot) => !samePlacement(seen[slot], table.slots[slot])))
    return table;
  const turn = "turn" in move ? move.turn : table.turns[card];
  /** @type {(Laid | null)[]} */
  const slots = [...table.slots];
  if (from >= 0) slots[from] = table.slots[to] ?? null;
  if (to >= 0) slots[to] = { card, turn, locked: false };
  const turns = table.turns.map((before, index) => (index === card ? turn : before));
  return { ...table, slots, turns, agreed: from < 0 && to < 0 ? table.agreed : [] };
}

/** The table as an attempt begins: empty, or with the right cards locked. @param {Pick<Spread, "cards" | "clues" | "attempts">} progress @param {number[]} turns @returns {Spread} */
export function attemptBegins({ cards, clues, attempts }, turns) {
  const first = attempts.at(0);
  const slots = [0, 1, 2, 3].map((slot) => {
    const placed = first?.right[slot] ? first.layout[slot] : null;
    return placed && { ...placed, locked: true };
  });
  return withSlots({ cards, clues, attempts, slots, turns }, slots);
}

/** The table with these cards laid, each turned as it is to lie. @param {Spread} table @param {Spread["slots"]} slots @returns {Spread} */
export function withSlots(table, slots) {
  const turns = table.turns.map((turn, card) => slots.find((s) => s?.card === card)?.turn ?? turn);
  return { ...table, slots, turns };
}
