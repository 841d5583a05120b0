import { pairText } from "../board/describe.js";
import { FOUR, lyingIn, pairOn } from "../board/geometry.js";
import { sentenceFor } from "../board/writing/writing-board.js";
import { request } from "../net/http.js";
import { choice, field, form } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { AS_TYPED } from "../ui/input.js";
import { openSheet } from "../ui/sheet.js";
import { asWord, unmarked } from "../ui/words.js";

/** The player writes for one of a solved board's pairs, and a bot looks for it. @param {import("../board/still.js").Played} board @param {string} lang */
export function offerBetterClue({ cards, clues, answer }, lang) {
  const pairs = FOUR.map((side) => pairOn(lyingIn(cards, answer), side));
  const outcome = h("p", { role: "status", class: "advice" });
  const chooser = choice(t("better.pair"), () => setText(outcome, ""));
  const labelOf = (/** @type {number} */ side) =>
    unmarked(`${pairText(pairs[side])} (${clues[side]})`);
  chooser.show(
    FOUR.map((side) => [side, labelOf(side)]),
    0,
  );
  chooser.element.lastElementChild?.setAttribute("translate", "no");
  const input = h("input", { ...asWord(), maxlength: 60, ...AS_TYPED });

  async function ask() {
    const pair = pairs[Number(chooser.value())].map(String);
    setText(outcome, t("bot.thinking"));
    const body = { cards, pair, clue: input.value, lang };
    const { ruling, found } = await request("POST /api/try-clue", { body, seconds: 60 }).finally(
      () => setText(outcome, ""),
    );
    const words = { pair: pairText(found ?? []) };
    const right = found?.every((word) => pair.includes(word));
    const verdict = !found
      ? t("better.unknown")
      : t(right ? "better.found" : "better.missed", words);
    setText(outcome, ruling.verdict === "illegal" ? sentenceFor(ruling) : verdict);
  }

  openSheet(
    t("better.title"),
    h("p", {}, t("better.about")),
    form(ask, t("better.ask"), chooser.element, field(t("better.clue"), input)),
    outcome,
  );
}
