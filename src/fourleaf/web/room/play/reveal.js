import { coachButton, pointsHeading } from "../../board/result.js";
import { playedBoard } from "../../board/still.js";
import { button } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";

/**
 * @param {import("../seats/device.js").Device} device
 * @param {import("../../net/protocol.js").View} first
 * @returns {import("../seats/device.js").Part}
 */
export function revealScreen(device, first) {
  const table = /** @type {import("../../net/protocol.js").RevealedTable} */ (first.table);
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
