/** @import {Legend} from "../../net/protocol.js" */
import { dotted, t, today } from "../../ui/i18n.js";

/** What sort of game it was. Only totals of one sort compare. @param {Legend} legend */
export function kindOf({ players, decoys, marks, crowd }) {
  return dotted(
    t("count.players", { count: crowd || players.length }),
    t("count.decoys", { count: decoys }),
    ...marks.map((mark) => t(`mark.${mark}`)),
  );
}

/** Oldest first by the day that is shown, and within a day in order of entry. @param {Legend} a @param {Legend} b */
export function byDay(a, b) {
  return localDay(a.date).localeCompare(localDay(b.date)) || a.number - b.number;
}

/** @param {string} date an instant, or the bare day of a score from the box */
function localDay(date) {
  return date.includes("T") ? today(new Date(date)) : date;
}
