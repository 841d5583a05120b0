// A player who is on another of the room's pages still counts as here, and is called back to it.

import { tokensFor } from "../../memory/rooms.js";
import { hasStorage } from "../../memory/storage.js";
import { isOn, viewer } from "../../net/view.js";
import { linkButton } from "../../ui/controls.js";
import { h, redraw } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { sound } from "../../ui/sounds.js";
import { Device } from "./device.js";
import { showLoss } from "./loss.js";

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
  device.listeners.add((view) => {
    gameBefore ??= view.game;
    const isNew = isOn(view) && view.game !== gameBefore && viewer(view)?.status !== "watching";
    const isAwaited = isOn(view) && view.awaiting.seats.some((seat) => device.holds(seat));
    const isNeeded = isAwaited || device.can("answer_claim");
    const why = isNew ? "aside.dealt" : isNeeded ? "stall.you" : view.called && "aside.called";
    if (isNew && !strip.children.length) sound("turn");
    redraw(strip, why, () =>
      why ? [h("p", {}, t(why)), linkButton(t("aside.go"), pathIn(room), "slim")] : [],
    );
  });
  device.onDismissed = (refusal) => {
    const { why } = refusal.details;
    if (refusal.code === "no_such_room" || (why && why !== "moving")) showLoss(device, refusal);
  };
  // Each page has a top bar of its own.
  const place = () => document.querySelector(".top")?.append(strip);
  new MutationObserver(place).observe(document.body, { childList: true });
  place();
  return device;
}
