import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/**
 * @param {import("../../net/protocol.js").PlayerView} player
 * @param {import("../../ui/icons.js").IconName | false} [badge]
 */
export function avatar(player, badge) {
  const kind = `avatar hue-${player.id % 6} ${player.here ? "" : "away"}`;
  const initial = player.bot ? icon("bot") : [...player.name][0].toUpperCase();
  const attributes = { class: kind, "aria-hidden": "true", title: player.name };
  return h("span", attributes, initial, badge && h("span", `badge ${badge}`, icon(badge)));
}
