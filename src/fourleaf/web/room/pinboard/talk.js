// What a pin shows to those who have written or finished it: tries, applause and lines.

/** @import {Solver} from "../../solo/puzzle-results.js" */
/** @import {PinSeat} from "./pins.js" */
import { request } from "../../net/http.js";
import { keepLooking, solverList } from "../../solo/puzzle-results.js";
import { field, form } from "../../ui/controls.js";
import { h, redraw } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { complain } from "../../ui/notices.js";

/** @typedef {{solvers: Solver[], applause: number[], cheered: number[], lines: {name: string, text: string}[], line: string}} Talk */

const MAX_LINE = 300;

/**
 * @param {PinSeat} seat @param {string} puzzle @param {Talk} first
 * @param {(talk: Talk) => void} onNews called with each later view
 */
export function pinTalk({ token }, puzzle, first, onNews) {
  const solvers = solverList();
  const lines = h("ul", { class: "pin-lines", "aria-live": "polite" });
  const input = h("input", { maxlength: MAX_LINE, autocomplete: "off", dir: "auto" });
  const again = h("p", "small", t("pins.line_again"));
  let [talk, sending] = [first, Promise.resolve()];

  /** In turn, so that an older view never lands last. @param {string} [route] @param {object} [body] */
  function ask(route = "", body) {
    const send = async () => {
      talk = await request(`/api/puzzles/${puzzle}${route}`, { token, body });
      draw();
      onNews(talk);
    };
    return (sending = sending.then(send, send));
  }

  function draw() {
    solvers.update(talk.solvers);
    again.hidden = !talk.line;
    redraw(lines, talk.lines, () =>
      talk.lines.map(({ name, text }) =>
        h("li", {}, h("b", {}, name), " ", h("span", { dir: "auto" }, text)),
      ),
    );
  }

  async function leaveLine() {
    await ask("/lines", { text: input.value });
    input.value = "";
  }

  draw();
  keepLooking(ask);
  const writing = form(leaveLine, t("chat.send"), field(t("pins.line"), input));
  writing.querySelector("button")?.classList.remove("primary"); // the way on is the main thing
  const given = (/** @type {number} */ side) => talk.cheered.includes(side);
  return {
    element: h(
      "section",
      "panel stack tight pin-talk",
      h("h2", {}, t("puzzle.results")),
      solvers.element,
      lines,
      writing,
      again,
    ),
    /** @type {import("../../board/clue-list.js").Applause} */
    applause: {
      given,
      may: (side) => !given(side),
      give: (side) => ask("/applause", { side }).catch(complain),
    },
  };
}
