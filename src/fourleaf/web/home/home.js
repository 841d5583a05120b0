import { stillClover } from "../board/still.js";
import { preferenceFields } from "../frame/preferences.js";
import { sampleBoard } from "../frame/sample.js";
import { codeInput, findRoom } from "../room/seats/typed-code.js";
import { confirmSentClues } from "../solo/own-puzzles.js";
import { address, goTo } from "../ui/addresses.js";
import { button, field, form, linkButton, nameInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { dayOf, language, listOf, t } from "../ui/i18n.js";
import { knownPuzzles, knownRooms, preference, recall, remember } from "../ui/memory.js";
import { complain } from "../ui/notices.js";
import { logo, showPage } from "../ui/page.js";
import { openSheet } from "../ui/sheet.js";
import { soloLanguage } from "../ui/word-language.js";
import { marked } from "../ui/words.js";
import { playSolo, startRoom } from "./new-rooms.js";
import { bringOwnThings, openOwnThings } from "./own-things.js";
import { waitingList } from "./waiting.js";

/** @param {string | null} keyring the secret of a link from another device */
export function showHome(keyring) {
  const name = nameInput(preference("name") ?? "");
  name.addEventListener("change", () => name.value.trim() && remember("name", name.value.trim()));
  const create = () => startRoom(name.value);
  let starting = false;
  const solo = async () => {
    if (starting) return;
    starting = true;
    await playSolo(name.value.trim()).catch(complain);
    starting = false;
  };
  const { clues, lying } = sampleBoard();
  const rules = async () => (await import("../frame/rules.js")).openRules();
  const groups = knownRooms().filter(({ code }) => code !== recall("solo"));
  const [rooms, puzzles] = [roomList(groups), puzzleList()];
  confirmSentClues().then((news) => news && puzzles && puzzles.replaceWith(puzzleList() || ""));
  showPage(
    h(
      "main",
      "home-page",
      h("div", "brand", h("h1", {}, logo("big-logo"), "Fourleaf"), h("p", {}, t("home.tagline"))),
      h("div", rooms ? "showpiece returning" : "showpiece", stillClover(clues, lying)),
      h(
        "div",
        "stack",
        waitingList(groups),
        rooms,
        h("div", "panel", form(create, t("home.create"), field(t("your_name"), name))),
        h(
          "div",
          "row",
          linkButton(t("practice.title"), "/practice", "quiet"),
          button(t("home.code"), askForCode, "quiet"),
        ),
        h(
          "section",
          "panel ways",
          h("h2", {}, t("home.alone")),
          way(linkButton(t("daily.title"), "/daily"), t("home.daily_about")),
          way(button(t("home.solo"), solo), t("home.solo_about")),
          way(linkButton(t("puzzle.new"), "/p"), t("home.puzzle_about")),
          language !== soloLanguage && h("p", "small", t("home.english_only")),
        ),
        puzzles,
        h("div", "tiles", ...preferenceFields()),
        button(t("rules.title"), rules, "quiet"),
        button(t("keyring.title"), openOwnThings, "quiet"),
        h("p", "small", t("home.unofficial")),
      ),
    ),
  );
  if (keyring) bringOwnThings(keyring).catch(complain);
}

/** @param {HTMLElement} control @param {string} about */
function way(control, about) {
  return h("div", "way", control, h("p", "small", about));
}

function askForCode() {
  const input = codeInput();
  const go = async () => {
    // A home-screen app can't open a link, so one is pasted here.
    const [, keyring] = input.value.match(/#keyring=(\w+)/) ?? [];
    if (keyring) return bringOwnThings(keyring);
    const [seat = ""] = input.value.match(/#token=\w+/) ?? [];
    goTo(`/r/${await findRoom(input.value)}${seat}`);
  };
  openSheet(t("home.code"), form(go, t("join.button"), field(t("invite.code"), input)));
}

/** @param {import("../ui/memory.js").KnownRoom[]} groups */
function roomList(groups) {
  const rooms = groups.map(({ code, names, title, at }) => ({
    href: `/r/${code}`,
    words: title ? [title] : names,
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
      h(
        "li",
        {},
        h(
          "a",
          { href: address(href) },
          h("b", {}, listOf(words.map(marked))),
          h("span", "small", dayOf(at)),
        ),
      ),
    );
  return items.length > 0 && h("section", "panel", h("h2", {}, title), h("ul", "rooms", ...items));
}
