/** @import {Device} from "./device.js" */
/** @import {View} from "../../net/protocol.js" */
import { button } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { listOf, t } from "../../ui/i18n.js";
import { confirmed } from "../../ui/sheet.js";
import { awaitedOffer } from "./awaited.js";

const PATIENCE_SECONDS = 60;

/**
 * The host's button to deal, and for the others, whom they are waiting for.
 * @param {Device} device @param {string} label @param {...Node} extras
 * @returns {import("./device.js").Part}
 */
export function startBar(device, label, ...extras) {
  const note = h("p", { class: "bar-note", role: "status" });
  const start = button(label, deal, "primary");

  async function deal() {
    const names = listOf(device.view.players.filter((p) => !p.here).map((p) => p.name));
    if (names && !(await confirmed(t("lobby.away_title"), t("lobby.away_text", { names }), label)))
      return;
    if (!device.active.pending.some(({ command }) => command.type === "start"))
      device.act({ type: "start" });
  }

  /** @param {View} view */
  function noteFor({ can, players, host }) {
    if (players.length < 2) return t("lobby.need_more");
    if (!can.includes("start")) return t("lobby.wait", { name: players[host ?? 0].name });
    if (players.length > 6) return t("lobby.too_many");
    return players.length === 2 ? t("lobby.two_players") : "";
  }

  /** @param {View} view */
  function update(view) {
    start.hidden = !view.can.includes("start");
    start.disabled = view.players.length < 2 || view.players.length > 6;
    setText(note, way.update(view, start.hidden && view.players.length > 1) || noteFor(view));
  }

  const way = awaitedOffer(device, () => update(device.view), PATIENCE_SECONDS);
  return { element: h("div", "bar", note, way.element, ...extras, start), update };
}
