/** @import {Device} from "../seats/device.js" */
/** @import {Figures, Highlights, LovedClue} from "../../net/protocol.js" */
import { cheerCount, clueLine, noteLine } from "../../board/clue-list.js";
import { pairText } from "../../board/describe.js";
import { request } from "../../net/http.js";
import { button } from "../../ui/controls.js";
import { fill, focus, h } from "../../ui/dom.js";
import { dayOf, dotted, language, t } from "../../ui/i18n.js";
import { complain } from "../../ui/notices.js";
import { isolated } from "../../ui/words.js";

const AT_FIRST = 3; // clues, so that the games stay in sight

/** The best-loved clues, and everybody's figures by name: nobody is ranked. @param {Device} device */
export function highlightsOf(device) {
  const [loved, figures] = [h("div", "stack"), h("div", "stack")];

  /** @param {LovedClue[]} clues @param {number} count */
  function showClues(clues, count) {
    const list = h("ol", { class: "clue-list", tabindex: -1 });
    list.append(...clues.slice(0, count).map(lovedClue));
    const more = button(t("record.more_clues"), () => focus(showClues(clues, Infinity)), "quiet");
    fill(loved, h("h3", {}, t("record.loved")), list, count < clues.length && more);
    return list;
  }

  fetchFor(device).then(({ clues, players }) => {
    if (clues.length) showClues(clues, AT_FIRST);
    if (!players.length) return;
    players.sort((a, b) => a.name.localeCompare(b.name, language));
    const list = h("ul", "writer-figures", ...players.map(figuresOf));
    fill(figures, h("h3", {}, t("record.writers")), list);
  }, complain);
  return { loved, figures };
}

/**
 * A pin's clue reaches only a seat that has finished it, so a shared device shows what all its seats may see.
 * @param {Device} device @returns {Promise<Highlights>}
 */
async function fetchFor({ code: room, links }) {
  const [first, ...others] = await Promise.all(
    links.map(({ pass: { token } }) =>
      request("GET /api/rooms/{room}/highlights", { room, token }),
    ),
  );
  const known = others.map(({ clues }) => new Set(clues.map((clue) => JSON.stringify(clue))));
  const clues = first.clues.filter((clue) => known.every((set) => set.has(JSON.stringify(clue))));
  return { ...first, clues };
}

/** @param {LovedClue} loved */
function lovedClue({ clue, pair, note, writer, applause, date }) {
  const credit = h("p", "small", `${isolated(writer)} · ${dayOf(date)}`);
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
  return h("li", {}, h("b", {}, h("bdi", {}, name)), h("span", "small", dotted(...kind)));
}
