/** @import {Device, Seat} from "./seats/device.js" */
import { preferenceFields } from "../frame/preferences.js";
import { linkToShare, qrCode, sharedUrl } from "../frame/share.js";
import { goTo } from "../ui/addresses.js";
import { button, field, form, linkButton, nameInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { remember } from "../ui/memory.js";
import { complain, toast } from "../ui/notices.js";
import { closeSheets, confirmed, openSheet } from "../ui/sheet.js";
import { ownerMenu } from "./owner-menu.js";
import { notifyControl } from "./pinboard/notify.js";
import { openRecord } from "./record/record.js";
import { explainTv, invitation } from "./seats/invite.js";
import { roster } from "./seats/roster.js";

/** @param {Device} device */
export function openMenu(device) {
  const people = roster(device, true);
  const screen = button(t("menu.screen"), () => explainTv(device.code));
  const seats = device.seats.filter((seat) => seat.token);
  const owner = seats.find((seat) => seat.view.owner);
  const { locked } = device.view.settings;
  const toggleLock = () => {
    device.lock(!locked);
    sheet.close();
    toast(t(locked ? "menu.unlocked" : "error.room_locked"));
  };
  const sheet = openSheet(
    t("menu"),
    people.element,
    h(
      "div",
      "tiles",
      button(t("invite.title"), () => openSheet(t("invite.title"), invitation(device.code))),
      button(t("record.title"), () => openRecord(device)),
      screen,
      device.host && button(t(locked ? "menu.unlock" : "menu.lock"), toggleLock),
      !seats.length && linkButton(t("menu.take_seat"), `/r/${device.code}`),
      device.seatsThatCan("abandon").length > 0 && button(t("menu.abandon"), () => abandon(device)),
    ),
    seats[0]?.token && notifyControl({ room: device.code, token: seats[0].token }),
    ...seats.map((seat) => seatMenu(device, seat)),
    owner && ownerMenu(device, owner),
    h("div", "tiles", ...preferenceFields()),
  );
  people.update(device.view);
  device.listeners.add(people.update);
  sheet.addEventListener("close", () => device.listeners.delete(people.update));
}

/** @param {Device} device */
async function abandon(device) {
  if (await confirmed(t("menu.abandon"), t("menu.abandon_text"), t("menu.abandon"))) {
    device.act({ type: "abandon" });
  }
}

/** @param {Device} device @param {Seat} seat */
function seatMenu(device, seat) {
  const { name } = seat.view.players[seat.view.you ?? 0];

  function rename() {
    const input = nameInput(name);
    input.autofocus = true;
    const save = async () => {
      await seat.send({ type: "rename", name: input.value });
      if (!device.shared) remember("name", input.value.trim());
      closeSheets();
    };
    openSheet(t("menu.rename"), form(save, t("menu.save"), field(t("your_name"), input)));
  }

  function move() {
    const url = sharedUrl(`/r/${device.code}#token=${seat.token}`);
    openSheet(
      t("menu.move"),
      h("p", {}, t("menu.move_text", { name })),
      qrCode(url),
      linkToShare(url),
    );
  }

  async function leave() {
    const text = [t("menu.leave_text", { name }), seat.view.owner && t("owner.leave_text")];
    if (!(await confirmed(t("menu.leave"), text.filter(Boolean).join(" "), t("menu.leave"))))
      return;
    closeSheets();
    if (!device.shared) device.onDismissed = () => goTo("/");
    seat.send({ type: "leave" }).catch(complain);
  }

  return h(
    "section",
    "stack tight",
    h("h3", {}, device.shared ? name : t("menu.your_seat")),
    h(
      "div",
      "tiles",
      seat.view.can.includes("rename") && button(t("menu.rename"), rename),
      button(t("menu.move"), move),
      button(t("menu.leave"), leave),
    ),
  );
}
