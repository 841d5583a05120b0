// Today's daily results, between the players of a room who choose to show them.

/** @import {DailyResult} from "../../net/protocol.js" */
import {
  chooseToShowDaily,
  mayShowDaily,
  shareDaily,
  showsDaily,
  todaysDaily,
} from "../../solo/daily-sharing.js";
import { button, linkButton } from "../../ui/controls.js";
import { h, redraw } from "../../ui/dom.js";
import { language, languageName, t } from "../../ui/i18n.js";
import { complain } from "../../ui/notices.js";
import { inTurn } from "../../ui/timing.js";
import { soloLanguage } from "../../ui/word-language.js";

/** @param {import("./pins.js").PinSeat} seat */
export function dailyResults(seat) {
  const body = h("div", "stack tight");
  const element = h(
    "details",
    { class: "tucked panel", open: showsDaily(seat), hidden: !mayShowDaily(seat) },
    h("summary", {}, t("pins.daily")),
    body,
  );
  // In turn, so that a late refresh can't share again what was taken back.
  const refresh = inTurn(async (/** @type {boolean | void} */ shows) => {
    if (shows !== undefined) await chooseToShowDaily(seat, shows);
    draw(await shareDaily(seat));
  });

  /** @param {DailyResult[] | null} results */
  function draw(results) {
    const chosen = showsDaily(seat);
    const toggle = () => refresh(!chosen).catch(complain);
    const play = chosen ? !results : !todaysDaily();
    redraw(body, [chosen, play, results], () => [
      results && h("ul", "daily-results", ...results.map(resultRow)),
      !results && h("p", "small", t(chosen ? "pins.daily_first" : "pins.daily_about")),
      results?.length === 1 && h("p", "small", t("pins.daily_alone")),
      play && linkButton(t("daily.title"), "/daily"),
      button(t(chosen ? "pins.daily_stop" : "pins.daily_show"), toggle, "", "choice"),
    ]);
  }

  draw(null);
  return { element, refresh: () => refresh().catch(() => null) };
}

/** @param {DailyResult} result */
function resultRow({ name, points, lang }) {
  // Each language has a board of its own.
  const other = lang === soloLanguage ? "" : ` · ${languageName(lang, language)}`;
  return h("li", "line", h("b", {}, name), h("span", {}, t("points", { count: points }) + other));
}
