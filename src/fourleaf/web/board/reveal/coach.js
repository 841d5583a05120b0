import { request } from "../../net/http.js";
import { h } from "../../ui/dom.js";
import { listOf, sentences, t } from "../../ui/i18n.js";
import { thinkingSheet } from "../../ui/sheet.js";
import { loud } from "../../ui/words.js";
import { clueLine } from "../clue-list.js";
import { pairText } from "../describe.js";

/** @param {import("../still.js").Played} board @param {string} lang */
export function openCoach({ cards, clues, answer, attempts }, lang) {
  const asking = { body: { cards, clues, answer, attempts, lang }, seconds: 60 };
  const ask = async () => (await request("POST /api/coach", asking)).notes.map(noteOn);
  thinkingSheet(t("coach.title"), ask, h("p", "small", t("coach.caveat")));
}

/** @param {import("../../net/protocol.js").Advice} advice */
function noteOn({ clue, pair, outcome, instead, rivals, weak, suggestion, known }) {
  const remarks = sentences(
    outcome && t(`coach.${outcome}`),
    instead.length > 0 && t("coach.laid", { words: listOf(instead.map(loud)) }),
    !known && outcome !== "first" && t("coach.unknown"),
    weak && t("coach.weak", { word: loud(weak) }),
    rivals.length > 0 && t("coach.rivals", { words: listOf(rivals.map(loud)) }),
    suggestion && t("coach.instead", { clue: loud(suggestion) }),
  );
  return h("div", "panel stack tight", clueLine(clue, pairText(pair)), h("p", {}, remarks));
}
