import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { avatar } from "../seats/avatar.js";

/** Hides a writer's cards while the device changes hands. @param {import("../seats/device.js").Device} device @returns {import("../seats/device.js").Part} */
export function coverScreen(device) {
  const [writer] = device.seatsThatCan("write");
  const player = writer.view.players[writer.view.you ?? 0];
  const { name } = player;
  const element = h(
    "div",
    "column middle cover",
    avatar(player),
    h("h1", {}, t("cover.title", { name })),
    h("p", {}, t("cover.text")),
    button(t("cover.show", { name }), () => device.handTo(writer), "primary"),
  );
  return { element, update() {} };
}
