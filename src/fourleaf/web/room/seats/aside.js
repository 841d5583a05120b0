// A player who is on another of the room's pages still counts as here, and is called back to it.

import { showNotice, showRefusal } from "../../frame/notice-page.js";
import { tokensFor } from "../../memory/rooms.js";
import { hasStorage } from "../../memory/storage.js";
import { linkButton } from "../../ui/controls.js";
import { h, redraw } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { Refusal } from "../../ui/refusal.js";
import { closeSheets } from "../../ui/sheet.js";
import { sound } from "../../ui/sounds.js";
import { Device } from "./device.js";

/** The address of one of a room's pages. A browser with no storage would lose its seat on the way. @param {string} room @param {string} [page] */
export function pathIn(room, page = "") {
  const [token] = tokensFor(room);
  return `/r/${room}${page}${hasStorage() || !token ? "" : `#token=${token}`}`;
}

/** @param {string} room in which this browser has a seat */
export function stayInRoom(room) {
  const device = new Device(room, false);
  const strip = h("div", { class: "asked-of-you", role: "status" });
  /** @type {number | undefined} */
  let gameBefore;
  device.listeners.add(({ game, phase, called, awaiting, players, you }) => {
    gameBefore ??= game;
    const isOn = phase !== "lobby" && phase !== "over";
    const isAwaited = isOn && awaiting.seats.some((seat) => device.holds(seat));
    const isNew = isOn && game !== gameBefore && players[you ?? -1]?.status !== "watching";
    const asking = device.seatsThatCan("answer_claim").length > 0;
    const why = isNew
      ? "aside.dealt"
      : isAwaited || asking
        ? "stall.you"
        : called && "aside.called";
    if (why === "aside.dealt" && !strip.children.length) sound("turn");
    redraw(strip, why, () =>
      why ? [h("p", {}, t(why)), linkButton(t("aside.go"), pathIn(room), "slim")] : [],
    );
    document.querySelector(".top")?.append(strip);
  });
  device.onDismissed = ({ code, details: { why, name } }) => {
    const isDeleted = code === "no_such_room";
    if (!isDeleted && (!why || why === "moving")) return;
    closeSheets();
    if (isDeleted) return showRefusal(new Refusal({ error: "room_deleted" }), false);
    showNotice(
      t(`dismissed.${why}`, { name }),
      linkButton(t("join.again"), `/r/${room}`, "primary"),
    );
  };
  // Each page has a top bar of its own.
  new MutationObserver(() => document.querySelector(".top")?.append(strip)).observe(document.body, {
    childList: true,
  });
  return device;
}
