/** @import {Device} from "./device.js" */
import { isCrowd } from "../../net/view.js";
import { button, field, nameInput } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { formSheet, openSheet } from "../../ui/sheet.js";
import { roster } from "./roster.js";

/** Who sits where, and the ways to add to them. @param {Device} device */
export function openSeating(device) {
  const [people, bot] = [roster(device, true), botButton(device)];
  const addHere = button(t("lobby.add_here"), () => askForPlayer(device));
  const sheet = openSheet(t("players"), people.element, bot.element, addHere);
  device.follow(sheet, (view) => {
    people.update(view);
    bot.update(view);
    const isShut = view.settings.locked || view.free_seats <= 0;
    addHere.hidden = view.you === null || isShut || isCrowd(view);
  });
}

/** @param {Device} device @returns {import("./device.js").Part} */
export function botButton(device) {
  const add = () => device.act({ type: "add_bot", players: device.view.players.length });
  const element = button(t("lobby.add_bot"), add);
  return {
    element,
    update: ({ can, bots_can_play: able, free_seats: free }) =>
      void (element.hidden = !can.includes("add_bot") || !able || free <= 0),
  };
}

/** @param {Device} device */
function askForPlayer(device) {
  const name = nameInput();
  name.autofocus = true;
  const fields = [h("p", {}, t("lobby.add_here_text")), field(t("lobby.their_name"), name)];
  formSheet(t("lobby.add_here"), t("lobby.add"), () => device.seat(name.value), ...fields);
}
