// A small clover for a writer who has finished. It belongs to the waiting screen, and goes with it.

import { stagedReveal } from "../../board/reveal/reveal.js";
import { hintFor } from "../../board/table/hints.js";
import { checkKnown, solver } from "../../board/table/solver.js";
import { request } from "../../net/http.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { settle } from "../../ui/settle.js";

/** @param {string} lang @param {() => void} onClose */
export async function warmUp(lang, onClose) {
  const known = await request("GET /api/warm-up", { query: { lang } });
  const back = button(t("warm_up.back"), onClose, "aside");
  const { element } = solver(
    { cards: known.cards, clues: known.clues, attempts: [] },
    {
      title: t("warm_up.start"),
      beside: [back],
      hint: (table, held) => `${t("warm_up.practice")} ${hintFor(table, held)}`,
      check: checkKnown(known),
      onScored(board) {
        fill(screen, stagedReveal({ ...board, notes: known.notes }, { actions: [back] }).element);
        settle();
      },
    },
  );
  const screen = h("div", "screen warm-up", element);
  return screen;
}
