import { viewer } from "../../net/view.js";
import { button, workButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { avatar } from "../seats/avatar.js";
import { confirmGoingOn } from "../seats/awaited.js";

/** Hides a writer's cards while the device changes hands. @param {import("../seats/device.js").Device} device @returns {import("../seats/device.js").Part} */
export function coverScreen(device) {
  const [writer] = device.seatsThatCan("write");
  const player = viewer(writer.view);
  const { name } = player;

  async function skip() {
    if (await confirmGoingOn(writer.view, [player])) await writer.send({ type: "sit_out" });
  }

  const element = h(
    "div",
    "column middle cover",
    avatar(player),
    h("h1", {}, t("cover.title", { name })),
    h("p", {}, t("cover.text")),
    button(t("cover.show", { name }), () => device.handTo(writer), "primary"),
    workButton(t("stall.skip", { names: name }), skip, "quiet"),
  );
  return { element, update() {} };
}
