/** @import {Legend} from "../../net/protocol.js" */
import { t } from "../../ui/i18n.js";

/** What sort of game it was. Only totals of one sort compare. @param {Legend} legend */
export function kindOf({ players, decoys, marks, crowd }) {
  const counts = [
    t("count.players", { count: crowd || players.length }),
    t("count.decoys", { count: decoys }),
  ];
  return [...counts, ...marks.map((mark) => t(`mark.${mark}`))].join(" · ");
}

/** Oldest first by the day that is shown, and within a day in order of entry. @param {Legend} a @param {Legend} b */
export function byDay(a, b) {
  return localDay(a.date).localeCompare(localDay(b.date)) || a.number - b.number;
}

/** @param {string} date an instant, or the bare day of a score from the box */
function localDay(date) {
  if (!date.includes("T")) return date;
  const at = new Date(date);
  return new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
