import { showHome } from "./home/home.js";
import { enterRoom } from "./room/room.js";
import { loadLanguage } from "./ui/i18n.js";
import { applyTheme } from "./ui/theme.js";

// Back and Forward can bring a page back frozen as it was left, or change only the address. Every
// page can be rebuilt from its address, the browser's storage and the server, so start afresh.
function startAfresh() {
  document.body.replaceChildren();
  location.reload();
}
addEventListener("pageshow", (event) => event.persisted && startAfresh());
addEventListener("popstate", startAfresh);

applyTheme();
await Promise.all([
  loadLanguage(),
  // Keywords are measured to fit their cards, so their font has to be there first.
  document.fonts.load('600 12px "Barlow Condensed"').catch(() => null),
]);

const [, page, name, mode] = location.pathname.split("/");
if (page === "r") await enterRoom(name, mode === "screen");
else if (page === "practice") (await import("./solo/practice.js")).showPractice();
else if (page === "daily") await (await import("./solo/daily.js")).showDaily();
else if (page === "p") await (await import("./solo/puzzle.js")).showPuzzle(name);
else showHome();
