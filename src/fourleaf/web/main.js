import { showHome } from "./home/home.js";
import { enterRoom } from "./room/room.js";
import { loadLanguage } from "./ui/i18n.js";
import { applyTheme } from "./ui/theme.js";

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
