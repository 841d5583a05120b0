// Only what this player can use, here and now.

/** @import {Device} from "./seats/device.js" */
import { preferencesButton } from "../frame/preferences.js";
import { notMe } from "../frame/who.js";
import { isSolo } from "../memory/rooms.js";
import { isCrowd, isOnePerson } from "../net/view.js";
import { button, fetched, linkButton, workButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { askingButton, openSheet } from "../ui/sheet.js";
import { finishButton } from "./crowd/presenting.js";
import { ownerButton } from "./owner-menu.js";
import { seatButton } from "./seat-menu.js";
import { pathIn } from "./seats/aside.js";
import { explainTv, openInvitation } from "./seats/invite.js";
import { openSeating } from "./seats/seating.js";

/** @param {Device} device */
export function openMenu(device) {
  const { code, view } = device;
  const seats = device.seats.filter((seat) => seat.token);
  const owner = seats.find((seat) => seat.view.owner);
  const { locked } = view.settings;
  const inCharge = device.host && (!isCrowd(view) || view.can.includes("remove"));
  const maySit = !seats.length && view.free_seats > 0 && !locked;
  const toggleLock = () => {
    device.lock(!locked);
    sheet.close();
    toast(t(locked ? "menu.unlocked" : "error.room_locked"));
  };
  const forAGroup = [
    (inCharge || !isCrowd(view)) && button(t("players"), () => openSeating(device)),
    !locked && button(t("invite.title"), () => openInvitation(device)),
    seats.length > 0 && linkButton(t("pins.title"), pathIn(code, "/pins")),
    !device.isScreen && button(t("menu.screen"), () => explainTv(code)),
    inCharge && button(t(locked ? "menu.unlock" : "menu.lock"), toggleLock),
    maySit && linkButton(t("menu.take_seat"), `/r/${code}`),
    ...seats.map((seat) => seatButton(device, seat)),
    owner && ownerButton(device, owner),
  ];
  const alone = isSolo(code) && isOnePerson(view);
  const record = async () => (await fetched(import("./record/record.js"))).openRecord(device);
  const hasRecord = view.record_rev > 0 || (!alone && view.can.includes("add_score"));
  const abandon = () => device.act({ type: "abandon" });
  const ending = device.can("finish")
    ? finishButton(device)
    : device.can("abandon") && askingButton(t("menu.abandon"), t("menu.abandon_text"), abandon);
  const forAnybody = [
    hasRecord && workButton(t("record.title"), record),
    preferencesButton(),
    ending,
  ];
  const tiles = h("div", "tiles", ...(alone ? [] : forAGroup), ...forAnybody);
  const sheet = openSheet(t("menu"), tiles, !device.shared && !device.isScreen && notMe());
}
