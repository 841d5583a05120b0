/** @import {Device} from "../seats/device.js" */
/** @import {Table, View} from "../../net/protocol.js" */
import { hintFor } from "../../board/table/hints.js";
import { Tabletop } from "../../board/table/tabletop.js";
import { button } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { instruction } from "../../ui/input.js";
import { announce } from "../../ui/notices.js";
import { settle } from "../../ui/settle.js";
import { marked } from "../../ui/words.js";
import { agreementBar } from "./agreement.js";
import { openNotes } from "./notes.js";
import { privateBoard } from "./play-along.js";
import { sharePointers } from "./pointers.js";

let playingAlong = false; // a watcher who chose it goes on doing so, board after board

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
  const look = button(t("note.look"), () => {
    const own = device.view.spectating;
    if (own) openNotes(device.active, own, table.clues);
  });
  /** @type {ReturnType<typeof privateBoard> | undefined} */
  let own;
  const along = button("", () => {
    playingAlong = !playingAlong;
    screen.update(device.view);
  });
  const bar = agreementBar(device, look, along);
  const { name } = first.players[table.spectator];
  const heading = h(
    "h1",
    "unseen",
    `${t("guess.title", { name })}: ${table.clues.map(marked).join(", ")}`,
  );

  /** @param {View} view */
  function hintText({ can, you }) {
    if (own?.element.isConnected) return own.hint();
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

  /** @param {View} view */
  function offerOwnBoard({ you, players, spectating }) {
    const watching = players[you ?? -1]?.status === "watching" || you === null;
    look.hidden = !spectating || device.shared;
    along.hidden = !watching || document.documentElement.matches(".shared-screen");
    const playing = playingAlong && !along.hidden;
    if (playing) own ??= privateBoard(table, () => setText(hint, hintText(device.view)));
    own?.follow(table);
    const [shown, hidden] = playing ? [own, tabletop] : [tabletop, own];
    if (shown && hidden?.element.parentNode) hidden.element.replaceWith(shown.element);
    setText(along, t(playing ? "along.stop" : "along.start"));
  }

  /** @type {import("../seats/device.js").Part} */
  const screen = {
    element: h("div", "screen guessing", heading, hint, tabletop.element, bar.element),
    update(view) {
      const attempt = table.attempt;
      table = /** @type {Table} */ (view.table);
      tabletop.update(table, view.can.includes("place"));
      if (table.attempt !== attempt) {
        settle();
        announce(t("guess.second", { count: rightAtFirst() }));
      }
      offerOwnBoard(view);
      hint.classList.toggle("second", table.attempt === 2);
      setText(hint, hintText(view));
      bar.update(view);
    },
  };
  return screen;
}
