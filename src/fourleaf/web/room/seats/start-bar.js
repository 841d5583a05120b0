/** @import {Device} from "./device.js" */
/** @import {View} from "../../net/protocol.js" */
import { button, linkButton } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { fewOf, t } from "../../ui/i18n.js";
import { complain, toast } from "../../ui/notices.js";
import { refusedWith } from "../../ui/refusal.js";
import { confirmed } from "../../ui/sheet.js";
import { awaited } from "./awaited.js";

/**
 * The host's button to deal, and for the others, whom they are waiting for. A watcher is offered a free seat.
 * @param {Device} device @param {string} label @param {...Node} extras
 * @returns {import("./device.js").Part}
 */
export function startBar(device, label, ...extras) {
  const note = h("p", { class: "bar-note", role: "status" });
  const start = button(label, deal, "primary");
  const sit = linkButton(t("menu.take_seat"), `/r/${device.code}`, "primary");
  const waiting = awaited(device);

  async function deal() {
    const { players, settings } = device.view;
    const names =
      settings.mode !== "crowd" && fewOf(players.filter((p) => !p.here).map((p) => p.name));
    if (names && !(await confirmed(t("lobby.away_title"), t("lobby.away_text", { names }), label)))
      return;
    if (device.active.pending.some(({ command }) => command.type === "start")) return;
    await device.send({ type: "start" }).catch((error) => {
      if (refusedWith(error, "room_full")) toast(t("lobby.too_many"));
      else if (!refusedWith(error, "stale", "wrong_phase")) complain(error);
    });
  }

  /** @param {View} view */
  function update(view) {
    const { can, players, free_seats: free, settings, you } = view;
    const why = waiting.update(view);
    const playing = players.filter(({ role }) => role !== "presenter").length;
    const isCrowd = settings.mode === "crowd";
    start.hidden = !can.includes("start");
    start.setAttribute(
      "aria-busy",
      `${device.active.pending.some(({ command }) => command.type === "start")}`,
    );
    start.disabled = playing < 2;
    sit.hidden = you !== null || free <= 0 || settings.locked || device.isScreen;
    const advice = playing === 2 && !isCrowd && "lobby.two_players";
    setText(
      note,
      playing < 2 && !(isCrowd && why)
        ? t(isCrowd ? "crowd.need_more" : "lobby.need_more")
        : why || (advice ? t(advice) : ""),
    );
  }

  return { element: h("div", "bar", note, waiting.element, ...extras, sit, start), update };
}
