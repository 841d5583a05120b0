// A player's own figures at the daily clover, and the days that they can go back to.

import { address } from "../ui/addresses.js";
import { h } from "../ui/dom.js";
import { dayOf, t, today } from "../ui/i18n.js";
import { recall, remember } from "../ui/memory.js";
import { openSheet } from "../ui/sheet.js";
import { daysBefore } from "./streak.js";

const SCORES = [6, 4, 3, 2, 1, 0];
const DAYS_LISTED = 28;
const FIRST_DAY = "2024-01-01";

/** @returns {Record<string, number>} by day */
function scores() {
  return recall("dailies") ?? {};
}

/** The first result of a day stands. @param {string} day @param {number} points */
export function noteScore(day, points) {
  remember("dailies", { [day]: points, ...scores() });
}

export function openFigures() {
  const played = Object.values(scores());
  const streak = recall("streak");
  const running = streak && streak.day >= daysBefore(today(), 1) ? streak.length : 0;
  const best = Math.max(streak?.best ?? 0, streak?.length ?? 0);
  // A streak may be older than the list of scores.
  const counts = { played: Math.max(played.length, best), streak: running, best };
  const most = Math.max(1, ...SCORES.map((points) => played.filter((p) => p === points).length));
  const bars = SCORES.map((points) => {
    const count = played.filter((other) => other === points).length;
    const bar = h("span", "spread-bar", `${count}`);
    bar.style.setProperty("--share", `${count / most}`);
    return h("li", {}, h("span", {}, t("points", { count: points })), bar);
  });
  const other = h("input", { type: "date", min: FIRST_DAY, max: today() });
  other.addEventListener(
    "change",
    () => other.value && other.validity.valid && location.assign(linkTo(other.value)),
  );
  openSheet(
    t("daily.figures"),
    h(
      "ul",
      "figures",
      ...Object.entries(counts).map(([name, count]) =>
        h("li", {}, h("b", {}, `${count}`), " ", t(`daily.${name}_label`)),
      ),
    ),
    h("ul", "spread", ...bars),
    h("h3", {}, t("daily.past")),
    h("p", "small", t("daily.past_about")),
    h(
      "ul",
      "past-days",
      ...Array.from({ length: DAYS_LISTED }, (_, ago) => pastDay(daysBefore(today(), ago))),
    ),
    h("label", "field inline", h("span", {}, t("daily.other_day")), other),
  );
}

const linkTo = (/** @type {string} */ day) => address(`/daily?day=${day}`);

/** @param {string} day */
function pastDay(day) {
  const points = scores()[day];
  const result = points === undefined ? t("daily.play") : t("points", { count: points });
  return h(
    "li",
    {},
    h("a", { class: "button", href: linkTo(day) }, h("span", "small", dayOf(day)), " ", result),
  );
}
