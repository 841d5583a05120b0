/** @import {Device} from "../seats/device.js" */
import { button, field, form, linkButton, nameInput } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { openSheet } from "../../ui/sheet.js";
import { pinboardPanel } from "../pinboard/panel.js";
import { invitation } from "../seats/invite.js";
import { roster } from "../seats/roster.js";
import { startBar } from "../seats/start-bar.js";
import { deckPanel } from "./deck.js";
import { settingsPanel } from "./settings.js";

/** @param {Device} device @returns {import("../seats/device.js").Part} */
export function lobbyScreen(device) {
  // A group that uses its pinboard comes for that. Settled once, so that nothing jumps.
  const pinsFirst = !!device.view.pin_rev && device.view.you !== null;
  const pinboard = pinboardPanel(device, pinsFirst ? "h1" : "h2");
  const people = roster(device, true);
  const settings = settingsPanel(device);
  const deck = deckPanel(device);
  const noBots = h("p", "small", t("error.bots_cannot_play"));
  const start = startBar(device, t("lobby.start"));
  const addHere = button(t("lobby.add_here"), () => askForPlayer(device));
  const addBot = button(t("lobby.add_bot"), () => device.act({ type: "add_bot" }));
  const practice = linkButton(t("practice.title"), `/practice#${device.code}`, "practice-link");
  practice.target = "_blank"; // so that the seat stays connected
  const welcome = button(t("lobby.welcome"), () => device.act({ type: "welcome_back" }));
  const welcoming = h("p", { class: "small", role: "status" }, t("lobby.welcoming"));
  const unlock = button(t("menu.unlock"), () => device.lock(false));
  const lock = h("div", "stack tight", h("p", {}, t("error.room_locked")), unlock);
  const record = async () => (await import("../record/record.js")).openRecord(device);
  const element = h(
    "div",
    "screen lobby",
    practice,
    h(
      "div",
      "panels",
      pinsFirst && pinboard.element,
      h(
        "section",
        "panel stack tight",
        h(pinsFirst ? "h2" : "h1", {}, t("invite.title")),
        invitation(device.code),
        lock,
      ),
      h(
        "section",
        "panel stack tight",
        h("h2", {}, t("players")),
        people.element,
        welcome,
        welcoming,
        addBot,
        noBots,
        addHere,
      ),
      !pinsFirst && pinboard.element,
      settings.element,
      deck.element,
      h("div", "stack", button(t("record.title"), record)),
    ),
    start.element,
  );
  return {
    element,
    update(view) {
      for (const part of [people, pinboard, settings, deck, start]) part.update(view);
      const missing = view.players.some(({ here }) => !here);
      welcome.hidden = !missing || !!view.welcoming || !view.can.includes("welcome_back");
      welcoming.hidden = !missing || !view.welcoming;
      lock.hidden = !view.settings.locked;
      unlock.hidden = !device.host;
      const botsOffered = view.can.includes("add_bot") && view.players.length < 6;
      addBot.hidden = !botsOffered || !view.bots_can_play;
      noBots.hidden = !!view.bots_can_play || !(botsOffered || view.players.some((p) => p.bot));
      practice.hidden =
        pinsFirst || view.you === null || view.can.includes("start") || view.record_rev > 0;
      addHere.hidden = view.you === null || view.settings.locked || view.players.length >= 6;
    },
  };
}

/** @param {Device} device */
function askForPlayer(device) {
  const name = nameInput();
  name.autofocus = true;
  const add = async () => {
    await device.seat(name.value);
    sheet.close();
  };
  const sheet = openSheet(
    t("lobby.add_here"),
    h("p", {}, t("lobby.add_here_text")),
    form(add, t("lobby.add"), field(t("lobby.their_name"), name)),
  );
}
