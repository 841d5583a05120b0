import { button } from "../ui/controls.js";
import { t } from "../ui/i18n.js";

/** The score of a board, in words. @param {number} points */
export function resultOf(points) {
  const remark = points === 6 ? "reveal.perfect" : points === 4 ? "reveal.mended" : "reveal.some";
  return {
    score: t("points", { count: points }),
    remark: t(points ? remark : "reveal.none", { count: points }),
  };
}

/** @param {import("./still.js").Played} board */
export function coachButton(board) {
  return button(
    t("coach.title"),
    async () => (await import("./coach.js")).openCoach(board),
    "aside",
  );
}
