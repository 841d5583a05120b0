// A player's own figures at the daily clover, and the days that they can go back to.

import { dailyOn, finishedDailies, streakOn } from "../memory/dailies.js";
import { daysBefore } from "../memory/facts.js";
import { address, goTo } from "../ui/addresses.js";
import { field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { dayOf, t, today } from "../ui/i18n.js";
import { openSheet } from "../ui/sheet.js";

const SCORES = [6, 4, 3, 2, 1, 0];
const DAYS_LISTED = 28;
const FIRST_DAY = "2026-12-25";

/** @param {string} day @param {string} lang */
export function dailyPath(day, lang) {
  return `/daily?day=${day}&lang=${lang}`;
}

/** @param {string} lang whose boards and scores are listed. The streak is one for all. */
export function openFigures(lang) {
  const played = finishedDailies().filter((daily) => daily.lang === lang);
  const { running, best } = streakOn(today());
  const counts = { played: played.length, streak: running, best };
  const spread = SCORES.map((score) => played.filter(({ points }) => points === score).length);
  const bars = spread.map((count, at) => {
    const bar = h("span", "spread-bar", `${count}`);
    bar.style.setProperty("--share", `${count / Math.max(1, ...spread)}`);
    return h("li", {}, h("span", {}, t("points", { count: SCORES[at] })), bar);
  });
  const figures = Object.entries(counts).map(([name, count]) =>
    h("li", {}, h("b", {}, `${count}`), " ", t(`daily.${name}_label`, { count })),
  );
  const days = Array.from({ length: DAYS_LISTED }, (_, ago) => daysBefore(today(), ago));
  const listed = days.filter((day) => day >= FIRST_DAY || dailyOn(lang, day));
  const other = h("input", { type: "date", min: FIRST_DAY, max: today() });
  const go = () => other.value && other.validity.valid && goTo(dailyPath(other.value, lang));
  other.addEventListener("change", go);
  openSheet(
    t("daily.figures"),
    played.length + best > 0 && h("ul", "figures", ...figures),
    played.length > 0 && h("ul", "spread", ...bars),
    h("h3", {}, t("daily.past")),
    h("p", "small", t("daily.past_about")),
    h("ul", "past-days", ...listed.map((day) => pastDay(day, lang))),
    days[DAYS_LISTED - 1] > FIRST_DAY && field(t("daily.other_day"), other, "inline"),
  );
}

/** @param {string} day @param {string} lang */
function pastDay(day, lang) {
  const points = dailyOn(lang, day)?.points ?? null;
  const result = points === null ? t("daily.play") : t("points", { count: points });
  const when = h("span", "small", dayOf(day, { weekday: "short", day: "numeric", month: "short" }));
  const link = { class: "button", href: address(dailyPath(day, lang)) };
  return h("li", {}, h("a", link, when, " ", result));
}
