// A small clover for a writer who has finished. It belongs to the waiting screen, and goes with it.

/** @import {Spread} from "../../board/moves.js" */
import { hintFor } from "../../board/table/hints.js";
import { attemptBegins, withMove } from "../../board/moves.js";
import { stagedReveal } from "../../board/reveal/reveal.js";
import { Tabletop } from "../../board/table/tabletop.js";
import { request } from "../../net/http.js";
import { button } from "../../ui/controls.js";
import { fill, h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { complain, toast } from "../../ui/notices.js";
import { settle } from "../../ui/settle.js";

/** @param {string} lang @param {() => void} onClose */
export async function warmUp(lang, onClose) {
  const { cards, clues, answer, notes } = await request(`/api/warm-up?lang=${lang}`);
  /** @type {Spread} */
  let table = attemptBegins(
    { cards, clues, attempts: [] },
    cards.map(() => 0),
  );
  const hint = h("p", "hint");
  const tabletop = new Tabletop(table, {
    onMove: (move) => draw(withMove(table, move)),
    onAttend: () => draw(table),
  });
  const back = button(t("warm_up.back"), onClose, "aside");
  const checker = button(t("agree.check"), () => check().catch(complain), "primary");
  const heading = h("h1", "unseen", t("warm_up.start"));
  const element = h(
    "div",
    "screen guessing",
    heading,
    hint,
    tabletop.element,
    h("div", "bar", back, checker),
  );

  /** @param {Spread} next */
  function draw(next) {
    tabletop.update((table = next), true);
    setText(hint, hintFor(table, tabletop.selected));
  }

  async function check() {
    if (table.slots.includes(null)) return toast(t("error.layout_incomplete"));
    const layouts = [...table.attempts.map(({ layout }) => layout), table.slots];
    const progress = await request("/api/practice", { body: { cards, clues, answer, layouts } });
    settle();
    if (!progress.answer) return draw(attemptBegins(progress, table.turns));
    element.className = "screen";
    fill(element, stagedReveal({ ...progress, notes }, { actions: [back] }).element);
  }

  draw(table);
  return element;
}
