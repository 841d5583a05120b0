import { stillClover } from "../board/still.js";
import { preferenceFields } from "../frame/preferences.js";
import { sampleBoard } from "../frame/sample.js";
import { request } from "../net/http.js";
import { DECKS } from "../room/lobby/deck.js";
import { enterRoom } from "../room/room.js";
import { confirmSentClues } from "../solo/own-puzzles.js";
import { button, field, form, linkButton, nameInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { dayOf, language, listOf, t } from "../ui/i18n.js";
import { knownPuzzles, knownRooms, preference, remember, rememberSeat } from "../ui/memory.js";
import { complain } from "../ui/notices.js";
import { logo, showPage } from "../ui/page.js";
import { openSheet } from "../ui/sheet.js";

// Two bots take seats 1 and 2, and their boards come before the player's own.
const SOLO = [
  { type: "add_bot" },
  { type: "add_bot" },
  { type: "configure", first: 1 },
  { type: "start" },
];

export function showHome() {
  const name = nameInput(preference("name") ?? "");
  const create = async () => {
    await openRoom({ name: name.value, deck: DECKS.includes(language) ? language : "en" });
    remember("name", name.value.trim());
  };
  let starting = false;
  const solo = async () => {
    if (starting) return;
    starting = true;
    await openRoom({ name: name.value.trim() || t("home.guest") }, SOLO).catch(complain);
    starting = false;
  };
  const { clues, lying } = sampleBoard();
  const rules = async () => (await import("../frame/rules.js")).openRules();
  const puzzles = puzzleList();
  confirmSentClues().then((news) => news && puzzles && puzzles.replaceWith(puzzleList() || ""));
  showPage(
    h(
      "main",
      "home-page",
      h("div", "brand", h("h1", {}, logo("big-logo"), "Fourleaf"), h("p", {}, t("home.tagline"))),
      h("div", "showpiece", stillClover(clues, lying)),
      h(
        "div",
        "stack",
        h("div", "panel", form(create, t("home.create"), field(t("your_name"), name))),
        h(
          "div",
          "tiles",
          button(t("home.solo"), solo),
          linkButton(t("daily.title"), "/daily"),
          linkButton(t("practice.title"), "/practice"),
          button(t("rules.title"), rules),
          linkButton(t("puzzle.new"), "/p"),
          button(t("home.code"), askForCode),
        ),
        language !== "en" && h("p", "small", t("home.english_only")),
        roomList(),
        puzzles,
        h("div", "row", ...preferenceFields()),
        h("p", "small", t("home.unofficial")),
      ),
    ),
  );
}

/** Goes to the new room without a page load, which a browser with no storage would not survive. @param {object} settings @param {object[]} [commands] to send before it is shown */
async function openRoom(settings, commands = []) {
  const { room, token } = await request("/api/rooms", { body: settings });
  for (const body of commands)
    await request(`/api/rooms/${room}/commands?legends=0`, { token, body });
  rememberSeat(room, token);
  history.pushState(null, "", `/r/${room}`);
  await enterRoom(room, false);
}

function askForCode() {
  const input = h("input", { autocapitalize: "characters", autocomplete: "off", autofocus: true });
  const go = async () => {
    const code = input.value.replace(/.*\/r\/|[/#?].*/g, "").replace(/[^a-z\d]/gi, "");
    const { room } = await request(`/api/rooms/${code || "-"}/watch?legends=0`);
    location.assign(`/r/${room}`);
  };
  openSheet(t("home.code"), form(go, t("join.button"), field(t("invite.code"), input)));
}

function roomList() {
  const rooms = knownRooms().map(({ code, names, at }) => ({
    href: `/r/${code}`,
    words: names,
    at,
  }));
  return linkList(t("home.rooms"), rooms);
}

function puzzleList() {
  const puzzles = knownPuzzles().map(({ code, clues, at }) => ({
    href: `/p/${code}`,
    words: clues.filter(Boolean),
    at,
  }));
  return linkList(t("home.puzzles"), puzzles);
}

/** @param {string} title @param {{href: string, words: string[], at: number}[]} links */
function linkList(title, links) {
  const items = links
    .filter(({ words }) => words.length)
    .map(({ href, words, at }) =>
      h("li", {}, h("a", { href }, h("b", {}, listOf(words)), h("span", "small", dayOf(at)))),
    );
  return items.length > 0 && h("section", "panel", h("h2", {}, title), h("ul", "rooms", ...items));
}
