/** @import {Device, Seat} from "./seats/device.js" */
import { linkToShare, sharedUrl } from "../frame/share.js";
import { request } from "../net/http.js";
import { goTo } from "../ui/addresses.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { rememberRoom } from "../ui/memory.js";
import { complain } from "../ui/notices.js";
import { closeSheets, confirmed, openSheet } from "../ui/sheet.js";

/** What only the owner may do. @param {Device} device @param {Seat} seat */
export function ownerMenu(device, seat) {
  const { players, you, can } = seat.view;
  const heirs = players.filter((player, at) => at !== you && !player.bot);

  function saveLink() {
    const url = sharedUrl(`/r/${device.code}#token=${seat.token}`);
    openSheet(t("owner.link"), h("p", {}, t("owner.link_text")), linkToShare(url));
  }

  function handOn() {
    const choices = heirs.map(({ id, name }) =>
      button(name, async () => {
        const [title, yes] = [t("owner.hand_on"), t("owner.hand_to", { name })];
        if (!(await confirmed(title, t("owner.hand_on_text", { name }), yes))) return;
        closeSheets();
        seat.send({ type: "hand_on", player: id }).catch(complain);
      }),
    );
    openSheet(t("owner.hand_on"), ...choices);
  }

  async function deleteRoom() {
    if (!(await confirmed(t("menu.delete"), t("menu.delete_text"), t("menu.delete")))) return;
    const goHome = () => {
      rememberRoom(device.code, { tokens: [] });
      goTo("/");
    };
    request(`/api/rooms/${device.code}`, { method: "DELETE", token: seat.token }).then(
      goHome,
      complain,
    );
  }

  return h(
    "section",
    "stack tight",
    h("h3", {}, t("owner.title")),
    h(
      "div",
      "tiles",
      button(t("owner.link"), saveLink),
      can.includes("hand_on") && heirs.length > 0 && button(t("owner.hand_on"), handOn),
      button(t("menu.delete"), deleteRoom),
    ),
  );
}
