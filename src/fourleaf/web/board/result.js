import { celebrate } from "../ui/celebrate.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";

/** The score of a board, as a heading. A six is celebrated. @param {number} points */
export function pointsHeading(points) {
  if (points === 6) celebrate();
  const remark = points === 6 ? "reveal.perfect" : points === 4 ? "reveal.mended" : "reveal.some";
  const score = h("b", `points ${points === 6 ? "perfect" : ""}`, t("points", { count: points }));
  return h(
    "h1",
    "result",
    score,
    " ",
    h("span", {}, t(points ? remark : "reveal.none", { count: points })),
  );
}

/** @param {import("./still.js").Played} board */
export function coachButton(board) {
  return button(
    t("coach.title"),
    async () => (await import("./coach.js")).openCoach(board),
    "aside",
  );
}
