/** @import {RevealedTable, View} from "../../net/protocol.js" */
/** @import {Device, Part} from "../seats/device.js" */
import { stagedReveal } from "../../board/reveal/reveal.js";
import { button, iconButton } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { openSheet } from "../../ui/sheet.js";
import { applauseFor } from "../play/applause.js";
import { boardQueue, finishButton } from "./presenting.js";

/** A solver sees their own attempts and points, and everybody sees the crowd's. @param {Device} device @param {View} first @returns {Part} */
export function crowdReveal(device, first) {
  const table = /** @type {RevealedTable} */ (first.table);
  const { yours, players, game, points = [] } = first;
  const { id, name, bot } = players[table.spectator];
  const own = yours?.attempts.length ? { attempts: yours.attempts, points: yours.points ?? 0 } : {};
  const board = { ...table, ...own, writer: name, player: id, bot, number: 0 };
  const note = h("p", { class: "bar-note", role: "status" });
  const next = button(
    "",
    () => device.act({ type: "next", rev: device.view.table?.rev ?? 0 }),
    "primary",
  );
  const finish = finishButton(device, "aside");
  const choose = iconButton("list", t("crowd.choose"), () => {
    const queue = boardQueue(device);
    device.follow(openSheet(t("crowd.choose"), queue.element), queue.update);
  });
  choose.classList.add("outlined");
  const { element, update } = stagedReveal(board, {
    remarks: [
      board.attempts.length > 0 &&
        h("p", "advice", t("crowd.mean", { count: table.crowd?.mean ?? 0 })),
    ],
    actions: [note, choose, finish, next],
    applause: applauseFor(device, { game, index: points.length - 1, board }),
  });
  return {
    element,
    update(view) {
      const { can, boards, host } = view;
      const isLast = points.length === boards;
      update(/** @type {RevealedTable} */ (view.table));
      next.hidden = !can.includes("next");
      finish.hidden = !can.includes("finish") || isLast;
      choose.hidden = !view.crowd?.boards || isLast;
      setText(next, t(isLast ? "reveal.finish" : "reveal.next"));
      setText(
        note,
        next.hidden && host !== null ? t("awaited.next", { names: view.players[host].name }) : "",
      );
    },
  };
}
