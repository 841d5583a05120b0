/** @import {Device} from "./device.js" */
/** @import {View} from "../../net/protocol.js" */
import { isCrowd, namesOf } from "../../net/view.js";
import { button, linkButton } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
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
    const { view } = device;
    const names = !isCrowd(view) && namesOf(view.players.filter(({ here }) => !here));
    if (names && !(await confirmed(t("lobby.away_title"), t("lobby.away_text", { names }), label)))
      return;
    if (device.isSending("start")) return;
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
    start.hidden = !can.includes("start");
    start.setAttribute("aria-busy", `${device.isSending("start")}`);
    start.disabled = playing < 2;
    sit.hidden = you !== null || free <= 0 || settings.locked || device.isScreen;
    const advice = isCrowd(view)
      ? why || (playing < 2 && t("crowd.need_more"))
      : playing < 2
        ? t("lobby.need_more")
        : why || (playing === 2 && t("lobby.two_players"));
    setText(note, advice || "");
  }

  return { element: h("div", "bar", note, waiting.element, ...extras, sit, start), update };
}
