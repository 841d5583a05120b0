// How others did at a puzzle, as their tries come in.

/** @import {Played} from "../board/still.js" */
/** @import {Solver} from "../net/protocol.js" */
import { lyingIn } from "../board/geometry.js";
import { openPlayed, stillClover } from "../board/still.js";
import { button } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { openSheet } from "../ui/sheet.js";

export function solverList() {
  const element = h("ol", { class: "roster", "aria-live": "polite" });
  return {
    element,
    update: (/** @type {Solver[]} */ solvers) =>
      redraw(element, solvers, () =>
        solvers.length ? solvers.map(solverRow) : [h("li", "small", t("puzzle.nobody"))],
      ),
  };
}

/** @param {Solver} solver @param {number} index */
function solverRow(solver, index) {
  const done = solver.points !== undefined;
  const score = done ? t("points", { count: solver.points ?? 0 }) : t("puzzle.trying");
  const look = () =>
    done
      ? openPlayed(solver.name, /** @type {Played} */ (solver))
      : openSheet(solver.name, firstAttempt(solver));
  const who = h("span", "who", h("b", {}, solver.name), h("span", "small", score));
  const label = t(done ? "recap.title" : "reveal.attempt_1");
  return h("li", {}, who, button(label, look, "slim", `solver-${index}`));
}

/** @param {Solver} solver */
function firstAttempt({ cards, clues, attempts: [{ layout, right }] }) {
  return stillClover(clues, lyingIn(cards, layout), right);
}
