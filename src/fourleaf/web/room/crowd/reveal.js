/** @import {View} from "../../net/protocol.js" */
/** @import {Device, Part} from "../seats/device.js" */
import { stagedReveal } from "../../board/reveal/reveal.js";
import { button, outlinedIcon } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { openSheet } from "../../ui/sheet.js";
import { applauseFor } from "../play/applause.js";
import { revealedBoard } from "../play/reveals.js";
import { boardQueue, finishButton } from "./presenting.js";

/** A solver sees their own attempts and points, and everybody sees the crowd's. @param {Device} device @param {View} first @returns {Part} */
export function crowdReveal(device, first) {
  const { yours, game, points = [] } = first;
  const own = yours?.attempts.length ? { attempts: yours.attempts, points: yours.points ?? 0 } : {};
  const board = { ...revealedBoard(first), ...own };
  const note = h("p", { class: "bar-note", role: "status" });
  const goOn = () => device.act({ type: "next", rev: device.view.table?.rev ?? 0 });
  const next = button("", goOn, "primary");
  const finish = finishButton(device, "aside");
  const choose = outlinedIcon("list", t("crowd.choose"), () => {
    const queue = boardQueue(device);
    device.follow(openSheet(t("crowd.choose"), queue.element), queue.update);
  });
  const mean = h("p", "advice", t("crowd.mean", { count: board.crowd?.mean ?? 0 }));
  const { element, update } = stagedReveal(board, {
    remarks: [board.attempts.length > 0 && mean],
    actions: [note, choose, finish, next],
    applause: applauseFor(device, { game, index: points.length - 1, board }),
  });
  return {
    element,
    update(view) {
      const { can, boards, host } = view;
      const isLast = points.length === boards;
      update(revealedBoard(view));
      next.hidden = !can.includes("next");
      finish.hidden = !can.includes("finish") || isLast;
      choose.hidden = !view.crowd?.boards || isLast;
      setText(next, t(isLast ? "reveal.finish" : "reveal.next"));
      const leader = next.hidden && view.players[host ?? -1];
      setText(note, leader ? t("awaited.next", { names: leader.name }) : "");
    },
  };
}
