/** @import {Device} from "../seats/device.js" */
/** @import {Table, View} from "../../net/protocol.js" */
import { hintFor } from "../../board/hints.js";
import { Tabletop } from "../../board/tabletop.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { instruction } from "../../ui/input.js";
import { announce } from "../../ui/notices.js";
import { settle } from "../../ui/settle.js";
import { agreementBar } from "./agreement.js";
import { sharePointers } from "./pointers.js";

/** @param {Device} device @param {View} first @returns {import("../seats/device.js").Part} */
export function guessingScreen(device, first) {
  let table = /** @type {Table} */ (first.table);
  const hint = h("p", "hint");
  const tabletop = new Tabletop(table, {
    onMove: (move) => device.move(move),
    onAttend(card) {
      point(card);
      setText(hint, hintText(device.view));
    },
  });
  const point = sharePointers(device, tabletop.pieces);
  const bar = agreementBar(device);
  const { name } = first.players[table.spectator];
  const heading = h("h1", "unseen", `${t("guess.title", { name })}: ${table.clues.join(", ")}`);

  /** @param {View} view */
  function hintText({ can, you }) {
    if (!can.includes("place")) {
      if (table.attempt === 2) return t("guess.second", { count: rightAtFirst() });
      if (you === table.spectator) return t("guess.silent");
      return t(you === null ? "guess.watcher" : "guess.watching");
    }
    const untouched = tabletop.selected === null && table.slots.every((slot) => !slot);
    if (device.shared && untouched && table.attempt === 1)
      return instruction("guess.shared_silent", { name });
    return hintFor(table, tabletop.selected);
  }

  const rightAtFirst = () => table.attempts[0].right.filter(Boolean).length;

  return {
    element: h("div", "screen guessing", heading, hint, tabletop.element, bar.element),
    update(view) {
      const attempt = table.attempt;
      table = /** @type {Table} */ (view.table);
      tabletop.update(table, view.can.includes("place"));
      if (table.attempt !== attempt) {
        settle();
        announce(t("guess.second", { count: rightAtFirst() }));
      }
      hint.classList.toggle("second", table.attempt === 2);
      setText(hint, hintText(view));
      bar.update(view);
    },
  };
}
