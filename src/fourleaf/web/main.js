import { loadLanguage } from "./ui/i18n.js";
import { applyTheme } from "./ui/theme.js";
import { showHome } from "./screens/home.js";
import { enterRoom } from "./screens/room.js";

applyTheme();
await Promise.all([
  loadLanguage(),
  // Keywords are measured to fit their cards, so their font has to be there first.
  document.fonts.load('600 12px "Barlow Condensed"').catch(() => null),
]);

const [, page, name, mode] = location.pathname.split("/");
if (page === "r") await enterRoom(name, mode === "screen");
else if (page === "practice") (await import("./screens/practice.js")).showPractice();
else if (page === "daily") await (await import("./screens/daily.js")).showDaily();
else if (page === "p") await (await import("./screens/puzzle.js")).showPuzzle(name);
else showHome();
