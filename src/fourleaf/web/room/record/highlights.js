/** @import {Figures, Highlights, LovedClue} from "../../net/protocol.js" */
import { cheerCount, clueLine, noteLine } from "../../board/clue-list.js";
import { pairText } from "../../board/describe.js";
import { request } from "../../net/http.js";
import { fill, h } from "../../ui/dom.js";
import { dayOf, language, t } from "../../ui/i18n.js";
import { complain } from "../../ui/notices.js";

/** The best-loved clues, and everybody's figures by name: nobody is ranked. @param {string} code */
export function highlightsOf(code) {
  const element = h("div", "stack");
  request(`/api/rooms/${code}/highlights`).then((/** @type {Highlights} */ { clues, players }) => {
    players.sort((a, b) => a.name.localeCompare(b.name, language));
    fill(
      element,
      clues.length > 0 && h("h3", {}, t("record.loved")),
      clues.length > 0 && h("ol", "clue-list", ...clues.map(lovedClue)),
      players.length > 0 && h("h3", {}, t("record.writers")),
      players.length > 0 && h("ul", "figures", ...players.map(figuresOf)),
    );
  }, complain);
  return element;
}

/** @param {LovedClue} loved */
function lovedClue({ clue, pair, note, writer, applause, date }) {
  const credit = h("p", "small", `${writer} · ${dayOf(date)}`);
  const story = h("div", "story", clueLine(clue, pairText(pair)), noteLine(note), credit);
  return h("li", {}, story, cheerCount(applause));
}

/** A zero is left unsaid. @param {Figures} figures */
function figuresOf({ name, boards, perfect, applause }) {
  const kind = [
    t("record.boards", { count: boards }),
    perfect && t("record.perfect", { count: perfect }),
    applause && t("applause.count", { count: applause }),
  ];
  return h("li", {}, h("b", {}, name), h("span", "small", kind.filter(Boolean).join(" · ")));
}
