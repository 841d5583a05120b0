import { showRefusal } from "./frame/notice-page.js";
import { askWhoIsPlaying } from "./frame/who.js";
import { everybody, me, upgradeStorage } from "./memory/people.js";
import { hasStorage, onChangeElsewhere, recall } from "./memory/storage.js";
import { useKeyring } from "./net/keyring.js";
import { enterRoom } from "./room/entrance.js";
import { becomeOperator } from "./room/seats/operator.js";
import { address, currentPath, showAddress } from "./ui/addresses.js";
import { cardFont } from "./ui/fonts.js";
import { language, loadLanguage } from "./ui/i18n.js";
import { avoidKeyboard } from "./ui/on-screen-keyboard.js";
import { Refusal } from "./ui/refusal.js";
import { applyTheme } from "./ui/theme.js";
import { soloLanguage } from "./ui/word-language.js";

const PAGES = /^\/(tv|practice|daily|p(\/[^/]+)?|r\/[^/]+(\/screen|\/pins(\/[^/]+)?)?)?$/;

// Back and Forward can bring a page back frozen as it was left, or change only the address. Every
// page can be rebuilt from its address, the browser's storage and the server, so start afresh.
function startAfresh() {
  document.body.replaceChildren();
  location.reload();
}
addEventListener("pageshow", (event) => event.persisted && startAfresh());
addEventListener("popstate", startAfresh);

async function start() {
  const path = meantPath();
  if (path !== currentPath() && PAGES.test(path)) {
    return location.replace(address(path) + location.search + location.hash);
  }
  const tail = location.search + location.hash;
  if (tail !== bare(tail)) showAddress(currentPath() + bare(tail));
  applyTheme();
  avoidKeyboard();
  upgradeStorage(soloLanguage);
  // The keyring may bring other preferences, and those are read once, at the start.
  const preferences = () => `${["language", "theme", "words"].map(recall)}`;
  const before = preferences();
  await Promise.all([loadLanguage(), useKeyring(), becomeOperator()]);
  if (preferences() !== before && hasStorage()) return startAfresh();
  if (!PAGES.test(path)) return showRefusal(new Refusal({ error: "not_found" }), false);
  const [, page, name, mode, pin] = path.split("/");
  if (page === "r") await enterRoom(name, mode, pin);
  else await showOther(page, name);
  leaveIfForgotten();
  installWorker();
}

/** Without what a chat app or a sentence has added to a link. @param {string} link */
function bare(link) {
  return link.replace(/(%[\da-f]{2}|\W)+$/i, "");
}

function meantPath() {
  return (bare(currentPath()) || "/").replace(/^\/\w+/, (page) => page.toLowerCase());
}

/** @param {string} page @param {string} name */
async function showOther(page, name) {
  const asksWho = page !== "tv" && page !== "practice";
  const [{ showHome }] = await Promise.all([
    import("./home/home.js"),
    cardFont(),
    asksWho && askWhoIsPlaying(),
  ]);
  if (page === "tv") (await import("./room/tv/code-page.js")).showCodePage();
  else if (page === "practice") (await import("./room/practice-page.js")).showPracticePage();
  else if (page === "daily") await (await import("./solo/daily.js")).showDaily();
  else if (page === "p") await (await import("./solo/puzzle.js")).showPuzzle(name);
  else showHome();
}

/** When another tab has had this person forgotten, this one must not write them back. */
function leaveIfForgotten() {
  const id = me();
  onChangeElsewhere("people", (people) => {
    if (!people || everybody()[id]?.forgotten) location.replace(address("/"));
  });
}

/** Plain HTTP has no service workers, and the game needs none. */
function installWorker() {
  const { build } = document.documentElement.dataset;
  const script = address(`/service-worker.js?lang=${language}&build=${build}`);
  if ("serviceWorker" in navigator) navigator.serviceWorker.register(script).catch(() => null);
}

start();
