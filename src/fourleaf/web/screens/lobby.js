/** @import {Device} from "../net/device.js" */
/** @import {View} from "../net/protocol.js" */
import { button, field, form, linkButton, nameInput } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { listOf, t } from "../ui/i18n.js";
import { confirmed, openSheet } from "../ui/sheet.js";
import { deckPanel } from "./deck.js";
import { invitation } from "./invite.js";
import { roster } from "./roster.js";
import { settingsPanel } from "./settings.js";

/** @param {Device} device @returns {import("./room.js").Part} */
export function lobbyScreen(device) {
  const people = roster(device, true);
  const settings = settingsPanel(device);
  const deck = deckPanel(device);
  const noBots = h("p", "small", t("error.bots_cannot_play"));
  const start = startBar(device, t("lobby.start"));
  const addHere = button(t("lobby.add_here"), () => askForPlayer(device));
  const addBot = button(t("lobby.add_bot"), () => device.act({ type: "add_bot" }));
  const practice = linkButton(t("practice.title"), `/practice#${device.code}`, "practice-link");
  practice.target = "_blank"; // so that the seat stays connected
  const record = async () => (await import("./record.js")).openRecord(device);
  const element = h(
    "div",
    "screen lobby",
    practice,
    h(
      "div",
      "panels",
      h("section", "panel stack tight", h("h1", {}, t("invite.title")), invitation(device.code)),
      h(
        "section",
        "panel stack tight",
        h("h2", {}, t("players")),
        people.element,
        addBot,
        noBots,
        addHere,
      ),
      settings.element,
      deck.element,
      h("div", "stack", button(t("record.title"), record)),
    ),
    start.element,
  );
  return {
    element,
    update(view) {
      for (const part of [people, settings, deck, start]) part.update(view);
      const botsOffered = view.can.includes("add_bot") && view.players.length < 6;
      addBot.hidden = !botsOffered || !view.bots_can_play;
      noBots.hidden = !!view.bots_can_play || !(botsOffered || view.players.some((p) => p.bot));
      practice.hidden = view.you === null || view.can.includes("start") || view.record_rev > 0;
      addHere.hidden = view.you === null || view.players.length >= 6;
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

/**
 * The host's button to deal, and for the others, whom they are waiting for.
 * @param {Device} device @param {string} label @param {...Node} extras
 * @returns {import("./room.js").Part}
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
    return players.length === 2 ? t("lobby.two_players") : "";
  }

  return {
    element: h("div", "bar", note, ...extras, start),
    update(view) {
      start.hidden = !view.can.includes("start");
      start.disabled = view.players.length < 2;
      setText(note, noteFor(view));
    },
  };
}
