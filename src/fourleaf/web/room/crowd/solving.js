// Everybody solves the same board on their own phone. The marks come when the attempt closes.

/** @import {Table, View} from "../../net/protocol.js" */
/** @import {Device, Part} from "../seats/device.js" */
import { solver } from "../../board/table/solver.js";
import { Tabletop } from "../../board/table/tabletop.js";
import { boardTitle } from "../../net/view.js";
import { button } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { settle } from "../../ui/settle.js";
import { progressOf } from "../seats/awaited.js";
import { invitation } from "../seats/invite.js";

const roundOn = (/** @type {Device} */ { view }) => view.table?.round ?? 0;

/** The host's button that ends an attempt without the slowest. @param {Device} device @param {string} [kind] @returns {Part} */
export function closeButton(device, kind = "") {
  const close = () => device.act({ type: "close", round: roundOn(device) });
  const element = button(t("crowd.close"), close, kind);
  let round = device.view.table?.round;
  return {
    element,
    update({ can, table }) {
      element.hidden = !can.includes("close");
      if (table?.round !== round) settle(); // or a double tap would close the next attempt too
      round = table?.round;
    },
  };
}

/** @param {Device} device @param {View} first @returns {Part} */
export function solvingScreen(device, first) {
  const { cards, clues } = /** @type {Table} */ (first.table);
  const close = closeButton(device, "aside");
  let [isPerfect, isIn] = [false, false];
  const start = { cards, clues, attempts: (first.yours?.attempts ?? []).slice(0, 1) };
  const own = solver(start, {
    title: boardTitle(first),
    id: `crowd:${device.code}`,
    label: t("along.lock_in"),
    beside: [close.element],
    hint({ attempts }, held) {
      if (isIn) return t(isPerfect ? "crowd.perfect" : "crowd.wait");
      const missedFirst = device.view.table?.attempt === 2 && !attempts.length;
      return missedFirst && !held && t("crowd.one_left");
    },
    check: (layout) => device.act({ type: "try", layout, round: roundOn(device) }),
  });
  return {
    element: own.element,
    update(view) {
      const { attempts = [], layout = null } = view.yours ?? {};
      const found = attempts[0]?.right.every(Boolean)
        ? attempts[0].layout.flatMap((placed) => placed ?? [])
        : null;
      [isPerfect, isIn] = [!!found, !!(found ?? layout)];
      own.moveOn({ cards, clues, attempts });
      own.lockIn(found ?? layout);
      close.update(view);
    },
  };
}

/** The board that is on, for the big screen and for its writer. @param {Device} device @param {View} first @returns {Part} */
export function onlookersScreen(device, first) {
  const table = /** @type {Table} */ (first.table);
  const tabletop = new Tabletop(table, { onMove() {}, onAttend() {} });
  const close = closeButton(device);
  const { element, hint } = tabletop.screen(boardTitle(first), h("div", "bar", close.element));
  return {
    element,
    update(view) {
      const isOwn = view.you === view.table?.spectator;
      setText(hint, isOwn ? t("guess.silent") : progressOf(view) || t("guess.watcher"));
      close.update(view);
    },
  };
}

/** The big screen while clues are written. Latecomers can still join. @param {Device} device @returns {Part} */
export function writingCount(device) {
  const [invite, count] = [invitation(device), h("p", { class: "crowd-count", role: "status" })];
  const lesson = [h("h1", {}, t("tv.writing")), count, h("p", {}, t("write.advice"))];
  const halves = [h("section", "panel", invite.element), h("section", "stage-lesson", ...lesson)];
  return {
    element: h("div", "screen tv-stage", h("div", "stage-halves cluster", ...halves)),
    update(view) {
      invite.update(view);
      setText(count, progressOf(view));
    },
  };
}
