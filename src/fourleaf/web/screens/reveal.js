import { playedBoard } from "../board/still.js";
import { celebrate } from "../ui/celebrate.js";
import { button } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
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

/** @param {import("../board/still.js").Played} board */
export function coachButton(board) {
  return button(
    t("coach.title"),
    async () => (await import("./coach.js")).openCoach(board),
    "aside",
  );
}

/**
 * @param {import("../net/device.js").Device} device
 * @param {import("../net/protocol.js").View} first
 * @returns {import("./room.js").Part}
 */
export function revealScreen(device, first) {
  const table = /** @type {import("../net/protocol.js").RevealedTable} */ (first.table);
  const next = button("", () => device.act({ type: "next", rev: table.rev }), "primary");
  const bar = h("div", "bar", coachButton(table), next);
  return {
    element: h("div", "screen reveal", pointsHeading(table.points), playedBoard(table), bar),
    update({ can, points, boards }) {
      next.hidden = !can.includes("next");
      setText(next, t(points?.length === boards ? "reveal.finish" : "reveal.next"));
    },
  };
}
