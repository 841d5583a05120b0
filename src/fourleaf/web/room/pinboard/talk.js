// What a pin shows to those who have written or finished it: tries, applause and lines.

/** @import {SolversView} from "../../net/protocol.js" */
import { recall, remember } from "../../memory/storage.js";
import { request } from "../../net/http.js";
import { solverList } from "../../solo/puzzle-results.js";
import { field, form } from "../../ui/controls.js";
import { h, redraw } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { complain } from "../../ui/notices.js";
import { inTurn } from "../../ui/timing.js";

/** @typedef {Pick<SolversView, "solvers" | "applause" | "cheered" | "lines" | "line">} Talk */

const MAX_LINE = 300;

/**
 * @param {import("./pin.js").Visit} visit @param {Talk} first
 * @param {(talk: Talk) => void} onNews called with each later view
 */
export function pinTalk({ seat: { token, you }, puzzle, onChange }, first, onNews) {
  const [solvers, unsent] = [solverList(), `line:${puzzle}:${you}`];
  const lines = h("ul", { class: "pin-lines", "aria-live": "polite" });
  const oninput = () => remember(unsent, input.value || null);
  const manner = { maxlength: MAX_LINE, autocomplete: "off", dir: "auto" };
  /** @type {HTMLInputElement} */
  const input = h("input", { value: recall(unsent), oninput, ...manner });
  const again = h("p", "small", t("pins.line_again"));
  let talk = first;
  const ask = inTurn(async (/** @type {() => Promise<Talk>} */ asking) => {
    talk = await asking();
    draw();
    onNews(talk);
  });

  function draw() {
    solvers.update(talk.solvers ?? []);
    again.hidden = !talk.line;
    redraw(lines, talk.lines, () =>
      (talk.lines ?? []).map(({ name, text }) =>
        h("li", {}, h("b", {}, name), " ", h("span", { dir: "auto" }, text)),
      ),
    );
  }

  async function leaveLine() {
    await ask(() =>
      request("POST /api/puzzles/{puzzle}/lines", { puzzle, token, body: { text: input.value } }),
    );
    input.value = "";
    oninput();
  }

  draw();
  const refresh = () =>
    ask(() => request("GET /api/puzzles/{puzzle}", { puzzle, token })).catch(() => null);
  onChange(refresh);
  const writing = form(leaveLine, t("chat.send"), field(t("pins.line"), input));
  writing.querySelector("button")?.classList.remove("primary"); // the way on is the main thing
  const given = (/** @type {number} */ side) => !!talk.cheered?.includes(side);
  const parts = [h("h2", {}, t("puzzle.results")), solvers.element, lines, writing, again];
  return {
    element: h("section", "panel stack tight pin-talk", ...parts),
    /** @type {import("../../board/clue-list.js").Applause} */
    applause: {
      given,
      may: (side) => !given(side),
      give: (side) =>
        ask(() =>
          request("POST /api/puzzles/{puzzle}/applause", { puzzle, token, body: { side } }),
        ).catch(complain),
    },
  };
}
