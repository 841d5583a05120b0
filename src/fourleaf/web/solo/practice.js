// The one board whose answer the browser knows: it is a lesson.

/** @import {Placement} from "../net/protocol.js" */
import { turned } from "../board/geometry.js";
import { hintFor } from "../board/hints.js";
import { sampleBoard } from "../frame/sample.js";
import { request } from "../net/http.js";
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { instruction } from "../ui/input.js";
import { playAlone } from "./solitaire.js";

// The first card is given, the second only needs placing, and the last two need turning too.
const ANSWER = [
  { card: 4, turn: 0 },
  { card: 1, turn: 0 },
  { card: 3, turn: 1 },
  { card: 0, turn: 2 },
];

export function showPractice() {
  const room = location.hash.replace(/\W/g, ""); // if they came from a lobby
  const { clues, lying, decoy } = sampleBoard();
  const cards = Array.from({ length: 5 }, () => decoy);
  ANSWER.forEach(({ card, turn }, slot) => (cards[card] = turned(lying[slot], -turn)));
  /** @type {Placement[][]} */
  const tried = [];

  /** @type {import("./solitaire.js").Solitaire} */
  const lesson = {
    title: t("practice.short"),
    subtitle: t("practice.subtitle"),
    async check(layout) {
      const body = { cards, clues, answer: ANSWER, layouts: [...tried, layout] };
      const progress = await request("/api/practice", { body });
      tried.push(layout);
      return progress;
    },
    hint(table, selected) {
      if (table.attempts.length || selected !== null) return hintFor(table, selected);
      const there = (/** @type {number} */ slot) => table.slots[slot]?.card === ANSWER[slot].card;
      const turnedRight = (/** @type {number} */ slot) =>
        table.slots[slot]?.turn === ANSWER[slot].turn;
      for (const slot of [1, 2]) {
        const step = {
          clue: clues[slot - 1],
          given: lying[slot - 1][slot - 1],
          word: lying[slot][slot - 1],
        };
        const shouted = Object.fromEntries(
          Object.entries(step).map(([k, v]) => [k, v.toUpperCase()]),
        );
        if (!there(slot)) return instruction("practice.find", shouted);
        if (!turnedRight(slot)) return instruction("practice.turn", shouted);
      }
      return instruction(table.slots.includes(null) ? "practice.last" : "hint.full");
    },
    afterwards: () => ({
      notes: [h("p", "advice", t("practice.done"))],
      actions: [linkButton(t("practice.play"), room ? `/r/${room}` : "/", "primary")],
    }),
  };
  const slots = [{ ...ANSWER[0], locked: true }, null, null, null];
  playAlone(lesson, { cards, clues, attempts: [] }, { slots });
}
