import { request } from "../../net/http.js";
import { fill, h } from "../../ui/dom.js";
import { listOf, sentences, t } from "../../ui/i18n.js";
import { explain } from "../../ui/refusal.js";
import { openSheet } from "../../ui/sheet.js";
import { capitals, marked } from "../../ui/words.js";
import { clueLine } from "../clue-list.js";
import { pairText } from "../describe.js";

/** @param {import("../still.js").Played} board @param {string} lang */
export async function openCoach({ cards, clues, answer, attempts }, lang) {
  const body = h("div", { class: "stack", role: "status" }, t("bot.thinking"));
  openSheet(t("coach.title"), body, h("p", "small", t("coach.caveat")));
  try {
    const played = { cards, clues, answer, attempts, lang };
    const { notes } = await request("POST /api/coach", { body: played, seconds: 60 });
    fill(body, ...notes.map(noteOn));
  } catch (error) {
    fill(body, explain(error));
  }
}

/** @param {import("../../net/protocol.js").Advice} advice */
function noteOn({ clue, pair, outcome, instead, rivals, weak, suggestion, known }) {
  const loud = (/** @type {string} */ word) => marked(capitals(word));
  const remarks = [
    outcome && t(`coach.${outcome}`),
    instead.length > 0 && t("coach.laid", { words: listOf(instead.map(loud)) }),
    !known && outcome !== "first" && t("coach.unknown"),
    weak && t("coach.weak", { word: loud(weak) }),
    rivals.length > 0 && t("coach.rivals", { words: listOf(rivals.map(loud)) }),
    suggestion && t("coach.instead", { clue: loud(suggestion) }),
  ];
  return h(
    "div",
    "panel stack tight",
    clueLine(clue, pairText(pair)),
    h("p", {}, sentences(...remarks)),
  );
}
