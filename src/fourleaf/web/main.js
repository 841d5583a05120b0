import { useKeyring } from "./net/keyring.js";
import { enterRoom } from "./room/entrance.js";
import { address, currentPath } from "./ui/addresses.js";
import { cardFont } from "./ui/fonts.js";
import { language, loadLanguage } from "./ui/i18n.js";
import { hasStorage, preference } from "./ui/memory.js";
import { avoidKeyboard } from "./ui/on-screen-keyboard.js";
import { applyTheme } from "./ui/theme.js";

// Back and Forward can bring a page back frozen as it was left, or change only the address. Every
// page can be rebuilt from its address, the browser's storage and the server, so start afresh.
function startAfresh() {
  document.body.replaceChildren();
  location.reload();
}
addEventListener("pageshow", (event) => event.persisted && startAfresh());
addEventListener("popstate", startAfresh);

async function start() {
  applyTheme();
  avoidKeyboard();
  // The keyring may bring another language or theme, and those are read once, at the start.
  const link = new URLSearchParams(location.hash.slice(1)).get("keyring");
  const before = `${preference("language")} ${preference("theme")}`;
  const [, page, name, mode, pin] = currentPath().split("/");
  await Promise.all([loadLanguage(), useKeyring()]);
  if (`${preference("language")} ${preference("theme")}` !== before && hasStorage())
    return startAfresh();
  if (page === "r") await enterRoom(name, mode === "screen", mode === "pins" ? pin : "");
  else await showOther(page, name, link);
  installWorker();
}

/** @param {string} page @param {string} name @param {string | null} link */
async function showOther(page, name, link) {
  const [{ showHome }] = await Promise.all([import("./home/home.js"), cardFont()]);
  if (page === "tv") (await import("./room/tv/code-page.js")).showCodePage();
  else if (page === "practice") (await import("./solo/practice.js")).showPractice();
  else if (page === "daily") await (await import("./solo/daily.js")).showDaily();
  else if (page === "p") await (await import("./solo/puzzle.js")).showPuzzle(name);
  else showHome(link);
}

/** Plain HTTP has no service workers, and the game needs none. */
function installWorker() {
  const { build } = document.documentElement.dataset;
  const script = address(`/service-worker.js?lang=${language}&build=${build}`);
  if ("serviceWorker" in navigator) navigator.serviceWorker.register(script).catch(() => null);
}

start();
