/** @import {Device, Seat} from "./seats/device.js" */
import { linkToShare, withSharedUrl } from "../frame/share.js";
import { forgetRoom } from "../memory/rooms.js";
import { request } from "../net/http.js";
import { goTo } from "../ui/addresses.js";
import { button, workButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { sentences, t } from "../ui/i18n.js";
import { askingButton, closeSheets, confirmed, openSheet } from "../ui/sheet.js";
import { newLink } from "./seats/links.js";

/** Opens what only the owner may do. @param {Device} device @param {Seat} seat */
export function ownerButton(device, seat) {
  const { players, you, can } = seat.view;
  const [room, { token }] = [device.code, seat];
  const heirs = players.filter((player, at) => at !== you && !player.bot);

  async function saveLink() {
    const path = await newLink(room, token, { purpose: "owner_link" });
    const link = withSharedUrl(path, (url) => [linkToShare(url)]);
    openSheet(t("owner.link"), h("p", {}, t("owner.link_text")), link);
  }

  function handOn() {
    const choices = heirs.map(({ id, name }) =>
      workButton(name, async () => {
        const [title, yes] = [t("owner.hand_on"), t("owner.hand_to", { name })];
        if (!(await confirmed(title, t("owner.hand_on_text", { name }), yes))) return;
        await seat.send({ type: "hand_on", player: id });
        closeSheets();
      }),
    );
    openSheet(t("owner.hand_on"), ...choices);
  }

  async function deleteRoom() {
    await request("DELETE /api/rooms/{room}", { room, token });
    forgetRoom(room);
    goTo("/");
  }

  const aboutLink = sentences(t("owner.link_text"), t("owner.link_replaces"));
  return button(t("owner.title"), () =>
    openSheet(
      t("owner.title"),
      askingButton(t("owner.link"), aboutLink, saveLink, { yes: t("owner.link_yes") }),
      can.includes("hand_on") && heirs.length > 0 && button(t("owner.hand_on"), handOn),
      askingButton(t("menu.delete"), t("menu.delete_text"), deleteRoom),
    ),
  );
}
