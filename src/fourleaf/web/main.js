import { showHome } from "./home/home.js";
import { request } from "./net/http.js";
import { enterRoom } from "./room/room.js";
import { loadLanguage } from "./ui/i18n.js";
import { complain } from "./ui/notices.js";
import { applyTheme } from "./ui/theme.js";

// Back and Forward can bring a page back frozen as it was left, or change only the address. Every
// page can be rebuilt from its address, the browser's storage and the server, so start afresh.
function startAfresh() {
  document.body.replaceChildren();
  location.reload();
}
addEventListener("pageshow", (event) => event.persisted && startAfresh());
addEventListener("popstate", startAfresh);

// Some sheets are fetched on first use. A browser may never ask again for one that failed, so say
// that the network is down, or start afresh once it is back.
addEventListener("unhandledrejection", (event) => {
  if (!/imported module|module script/.test(`${event.reason}`)) return;
  event.preventDefault();
  request("/api/site").then(startAfresh, complain);
});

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
