// The guessing phase of So Clover!, as somebody would write it for boardgame.io.
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";

const within = (value, limit) => Number.isInteger(value) && value >= 0 && value < limit;

function place({ G, playerID }, card, slot, turn, round) {
  if (playerID === G.spectator || round !== G.round) return INVALID_MOVE;
  if (!within(card, G.cards.length) || !within(slot, 4) || !within(turn, 4)) return INVALID_MOVE;
  const source = G.slots.findIndex((laid) => laid?.card === card);
  if (G.slots[slot]?.locked || G.slots[source]?.locked) return INVALID_MOVE;
  if (source >= 0) G.slots[source] = G.slots[slot];
  G.slots[slot] = { card, turn, locked: false };
  G.turns[card] = turn;
  G.agreed = [];
  G.rev += 1;
}

export const clover = {
  name: "clover",
  // Fourleaf has no undo either, and the stack would cost memory for every move.
  disableUndo: true,
  setup: (_, [board, ...waiting]) => ({
    rev: 0,
    round: 0,
    spectator: "0",
    attempt: 1,
    clues: board.clues,
    cards: board.cards,
    turns: board.cards.map(() => 0),
    slots: [null, null, null, null],
    agreed: [],
    total: 0,
    secret: { answer: board.answer, waiting },
  }),
  // Everybody moves at once, as in Fourleaf.
  turn: { activePlayers: { all: "guess" }, stages: { guess: {} } },
  moves: { place: { move: place, ignoreStaleStateID: true } },
  playerView: ({ G }) => ({ ...G, secret: undefined }),
};
