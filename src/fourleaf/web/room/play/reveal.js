import { coachButton, pointsHeading } from "../../board/result.js";
import { playedBoard } from "../../board/still.js";
import { button } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { ownScore } from "./play-along.js";

/** @param {import("./reveals.js").Reveals} reveals @returns {import("../seats/device.js").Part} */
export function revealScreen(reveals) {
  const { board } = /** @type {import("./reveals.js").Shown} */ (reveals.current);
  const next = button("", () => reveals.leave(), "primary");
  const bar = h("div", "bar", coachButton(board), next);
  reveals.markStaged();
  return {
    element: h(
      "div",
      "screen reveal",
      pointsHeading(board.points),
      ownScore(board),
      playedBoard(board),
      bar,
    ),
    update({ can, boards, you }) {
      if (you === null && !reveals.live) setTimeout(() => reveals.leave());
      next.hidden = reveals.live && !can.includes("next");
      const last = (reveals.current?.index ?? 0) + 1 === boards;
      setText(next, t(last ? "reveal.finish" : "reveal.next"));
    },
  };
}
