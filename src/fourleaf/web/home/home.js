// For somebody new: what the game is. For somebody back: what waits for them.

import { preferencesButton } from "../frame/preferences.js";
import { sampleClover } from "../frame/sample.js";
import { notMe } from "../frame/who.js";
import { everybody, myName } from "../memory/people.js";
import { knownPuzzles } from "../memory/puzzles.js";
import { isSolo, knownRooms } from "../memory/rooms.js";
import { isOperator } from "../room/seats/operator.js";
import { codeInput, findRoom } from "../room/seats/typed-code.js";
import { openFigures } from "../solo/daily-figures.js";
import { address, goTo, inFragment } from "../ui/addresses.js";
import {
  button,
  field,
  form,
  iconButton,
  linkButton,
  nameInput,
  workButton,
} from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { dayOf, language, listOf, t } from "../ui/i18n.js";
import { complain } from "../ui/notices.js";
import { logo, showPage } from "../ui/page.js";
import { openSheet } from "../ui/sheet.js";
import { soloLanguage } from "../ui/word-language.js";
import { marked } from "../ui/words.js";
import { playSolo, startRoom } from "./new-rooms.js";
import { backupButton, operatorsRooms } from "./operator.js";
import { bringOwnThings, openOwnThings } from "./own-things.js";
import { dailyRow, waitingList } from "./waiting.js";

export function showHome() {
  const name = nameInput(myName());
  const groups = knownRooms().filter(({ code }) => !isSolo(code));
  const isBack = !!myName() || knownRooms().length > 0;
  const puzzles = h("div");
  const drawPuzzles = () => redraw(puzzles, knownPuzzles(), () => [puzzleList()]);
  drawPuzzles();
  const starting = form(() => startRoom(name.value), t("home.create"), field(t("your_name"), name));
  const rooms = groups.map(({ code, names, title, at }) => ({
    href: `/r/${code}`,
    words: title ? [title] : names,
    at,
  }));
  const menu = iconButton("menu", t("menu"), openMenu);
  menu.classList.add("home-menu");
  const learn = linkButton(t("practice.title"), "/practice", "quiet");
  const ways = [
    isBack && waitingList(drawPuzzles),
    isBack && dailyRow(),
    h("div", "panel", starting, notMe()),
    !isBack && dailyRow(),
    linkList(t("home.rooms"), rooms),
    isOperator() && operatorsRooms(),
    h("div", "row", learn, button(t("home.code"), askForCode, "quiet")),
    waysAlone(() => playSolo(name.value.trim())),
    puzzles,
    h("p", "small", t("home.unofficial")),
  ];
  const brand = [h("h1", "line", logo("big-logo"), "Fourleaf"), h("p", {}, t("home.tagline"))];
  const top = [menu, h("div", "brand", ...brand), h("div", "showpiece", sampleClover())];
  showPage(h("main", `home-page ${isBack ? "returning" : ""}`, ...top, h("div", "stack", ...ways)));
  const keyring = inFragment("keyring");
  if (keyring) bringOwnThings(keyring).catch(complain);
}

function openMenu() {
  const rules = async () => (await import("../frame/rules.js")).openRules();
  openSheet(
    t("menu"),
    button(t("rules.title"), rules),
    preferencesButton(),
    Object.keys(everybody()).length > 0 && button(t("keyring.title"), openOwnThings),
    isOperator() && backupButton(),
  );
}

/** @param {() => Promise<unknown>} solo */
function waysAlone(solo) {
  const ways = Object.entries({
    "home.solo_about": workButton(t("home.solo"), solo),
    "home.puzzle_about": linkButton(t("puzzle.new"), "/p"),
    "home.past_about": button(t("daily.past"), () => openFigures(soloLanguage)),
  }).map(([about, control]) => h("div", "field inline", control, h("p", "small", t(about))));
  const caveat = language !== soloLanguage && h("p", "small", t("home.english_only"));
  return h("section", "panel ways", h("h2", {}, t("home.alone")), ...ways, caveat);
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
    .map(({ href, words, at }) => {
      const what = [h("b", {}, listOf(words.map(marked))), h("span", "small", dayOf(at))];
      return h("li", {}, h("a", { href: address(href) }, ...what));
    });
  return items.length > 0 && h("section", "panel", h("h2", {}, title), h("ul", "rooms", ...items));
}
