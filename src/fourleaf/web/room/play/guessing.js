/** @import {Device} from "../seats/device.js" */
/** @import {PlayerView, Table, View} from "../../net/protocol.js" */
import { hintFor } from "../../board/table/hints.js";
import { Tabletop } from "../../board/table/tabletop.js";
import { boardTitle } from "../../net/view.js";
import { button, outlinedIcon } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { sentences, t } from "../../ui/i18n.js";
import { instruction } from "../../ui/input.js";
import { announce, toast } from "../../ui/notices.js";
import { settle } from "../../ui/settle.js";
import { awaited } from "../seats/awaited.js";
import { agreementBar } from "./agreement.js";
import { openNotes } from "./notes.js";
import { ownBoard } from "./play-along.js";
import { sharePointers } from "./pointers.js";

let playingAlong = false; // a watcher who chose it goes on doing so, board after board

/** @param {Device} device @param {View} first @returns {import("../seats/device.js").Part} */
export function guessingScreen(device, first) {
  let table = /** @type {Table} */ (first.table);
  let why = "";
  const tabletop = new Tabletop(table, {
    onMove: (move) => device.move(move),
    onAttend(card) {
      point(card);
      setText(hint, hintText(device.view));
    },
  });
  const point = sharePointers(device, tabletop.pieces);
  const openOwn = () => {
    const own = device.view.spectating;
    if (own) openNotes(device.active, own, table.clues);
  };
  const look = button(t("note.look"), openOwn);
  const peek = outlinedIcon("pencil", t("note.look"), openOwn); // beside a way on, which needs the room
  const switchBoards = () => ((playingAlong = !playingAlong), device.changed());
  const along = button(t("along.start"), () => (switchBoards(), toast(t("along.deadline"))));
  const waiting = awaited(device);
  const bar = agreementBar(device, waiting.element, look, peek, along);
  const { name } = first.players[table.spectator];
  const { element: team, hint } = tabletop.screen(boardTitle(first), bar.element);
  const element = h("div", "screen", team);
  /** @type {HTMLElement | undefined} */
  let own;

  /** @param {View} view */
  function hintText({ can, you, players, awaiting }) {
    const { slots, attempt, decider, awaited: needed } = table;
    if (!can.includes("place")) {
      // While the cards are being laid, there is more to say than who lays them.
      const isAtIt = (/** @type {PlayerView} */ p) => p.here && !p.nudged && !p.looking_back;
      const laying = awaiting.task === "cards" && awaiting.seats.some((s) => isAtIt(players[s]));
      if (why && !laying) return why;
      if (attempt === 2) return hintFor(table, null);
      if (you === table.spectator) return t("guess.silent");
      return t(you === null || players[you].role ? "guess.watcher" : "guess.watching");
    }
    if (tabletop.selected) return hintFor(table, tabletop.selected);
    const decides =
      decider !== null && needed.some((seat) => !device.holds(seat)) && !slots.includes(null);
    const whose = decides && (device.holds(decider) ? "agree.you_decide" : "agree.decides");
    const lastWord = whose && t(whose, { name: players[decider].name });
    if (why) return sentences(why, lastWord);
    const readers = bar.readers();
    if (readers) return t("awaited.reading", { names: readers });
    if (lastWord) return `${t("hint.agree")} ${lastWord}`;
    const untouched = slots.every((slot) => !slot) && attempt === 1;
    return device.shared && untouched
      ? instruction("guess.shared_silent", { name })
      : hintFor(table, null);
  }

  /** @param {View} view */
  function offerPastimes({ you, players, spectating }) {
    const watching = players[you ?? -1]?.status === "watching" || you === null;
    look.hidden = !spectating || device.shared || !waiting.element.hidden;
    peek.hidden = !spectating || device.shared || waiting.element.hidden;
    along.hidden = !watching || device.isScreen;
    const playing = playingAlong && !along.hidden;
    if (playing) own ??= ownBoard(table, button(t("along.stop"), switchBoards, "aside"));
    const shown = (playing && own) || team;
    if (element.firstChild !== shown) element.replaceChildren(shown);
  }

  return {
    element,
    update(view) {
      const attempt = table.attempt;
      table = /** @type {Table} */ (view.table);
      tabletop.update(table, view.can.includes("place"));
      if (table.attempt !== attempt) {
        settle();
        announce(hintFor(table, null));
      }
      why = waiting.update(view);
      offerPastimes(view);
      hint.classList.toggle("second", table.attempt === 2);
      setText(hint, hintText(view));
      bar.update(view);
    },
  };
}
