// Each clue's story: what the team laid beside it, what its writer meant, and why.

/** @import {Played} from "./still.js" */
import { animate, h, redraw, setText } from "../ui/dom.js";
import { dotted, sentences, t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { loud, markedForCapitals } from "../ui/words.js";
import { pairText } from "./describe.js";
import { FOUR, lyingIn, pairOn } from "./geometry.js";

/**
 * @typedef {object} Applause
 * @property {(side: number) => boolean} may
 * @property {(side: number) => boolean} given
 * @property {(side: number) => unknown} give
 */

/** `miss` tells of the team's latest wrong pair, if they had one. @param {Played} board @param {number} side */
export function storyOf({ cards, clues, answer, attempts, notes, applause }, side) {
  const pair = pairOn(lyingIn(cards, answer), side);
  const laid = attempts.map(({ layout }) => pairText(pairOn(lyingIn(cards, layout), side)));
  const meant = pairText(pair);
  const wrong = laid.filter((text) => text !== meant).pop();
  const found = laid[laid.length - 1] === meant;
  const miss = wrong && { label: t(found ? "reveal.at_first" : "reveal.guessed"), pair: wrong };
  const [note, cheers] = [notes?.[side] ?? "", applause?.[side] ?? 0];
  return { clue: clues[side], meant, miss, note, cheers };
}

/** A count that is only read. @param {number} count */
export function cheerCount(count) {
  const label = t("applause.count", { count });
  const picture = { class: "cheers", role: "img", "aria-label": label };
  return h("span", picture, icon("heart"), `${count}`);
}

/** @param {string} clue @param {string} meant */
export function clueLine(clue, meant) {
  return h("p", "clue-line", h("b", {}, markedForCapitals(clue)), " ", h("span", "meant", meant));
}

/** A board's four clues, without their pairs. @param {string[]} clues */
export function cluesLine(clues) {
  return h("p", "their-clues", dotted(...clues.map(markedForCapitals)));
}

/** How many found a pair, and the commonest wrong one. @param {NonNullable<Played["crowd"]>} crowd @param {number} side */
function crowdLine({ solvers, found, wrong }, side) {
  const other = wrong[side];
  const counts = sentences(
    t("crowd.found", { count: found[side], of: solvers }),
    other && t("crowd.instead", { count: other.count }),
  );
  return h("p", "miss", counts, " ", other && pairText(other.pair));
}

/** @param {string} note */
export function noteLine(note) {
  return note && h("p", "why", h("q", {}, h("bdi", {}, note)));
}

/** @param {Played} board @param {Applause} [applause] without it, counts are only shown */
export function clueList(board, applause) {
  const buttons = applause && FOUR.map((side) => cheerButton(board.clues[side], side, applause));
  const notes = FOUR.map((side) => h("div", {}, noteLine(board.notes?.[side] ?? "")));
  const rows = FOUR.map((side) => {
    const { clue, meant, miss, cheers } = storyOf(board, side);
    const herring = board.herrings?.find((one) => one.side === side);
    const lure = herring && { word: loud(herring.word), clue: loud(clue) };
    const story = h(
      "div",
      "story",
      clueLine(clue, meant),
      miss && h("p", "miss", miss.label, " ", miss.pair),
      !!board.crowd?.solvers && crowdLine(board.crowd, side),
      notes[side],
      board.doubted?.includes(side) && h("p", "miss", t("reveal.doubted")),
      lure && h("p", "miss", t("daily.herring", lure)),
    );
    return h("li", {}, story, buttons ? buttons[side].element : cheers > 0 && cheerCount(cheers));
  });
  return {
    element: h("ol", "clue-list", ...rows),
    rows,
    /** Cheers and notes can come after the board is scored. @param {Pick<Played, "applause" | "notes">} later */
    update(later) {
      buttons?.forEach((button, side) => button.update(later.applause?.[side] ?? 0));
      later.notes?.forEach((note, side) => redraw(notes[side], note, () => [noteLine(note)]));
    },
  };
}

/** @param {string} clue @param {number} side @param {Applause} applause */
function cheerButton(clue, side, { may, given, give }) {
  const [heart, number] = [icon("heart"), h("span")];
  const onclick = () => may(side) && give(side);
  const attributes = { type: "button", class: "cheers", translate: "no", onclick };
  const element = h("button", attributes, heart, number);
  let shown = Infinity;
  return {
    element,
    /** @param {number} count */
    update(count) {
      if (count > shown) animate(heart, [{ transform: "scale(1.9)" }, { transform: "none" }], 450);
      shown = count;
      element.dataset.count = `${count}`;
      setText(number, count ? `${count}` : "");
      element.setAttribute("aria-label", t("applause.give", { clue, count }));
      element.setAttribute("aria-pressed", `${given(side)}`);
      element.setAttribute("aria-disabled", `${!may(side)}`);
    },
  };
}
