import { fetched, workButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { botsKnow } from "../../ui/word-language.js";

/** @type {Record<number, string>} */
const REMARKS = { 0: "reveal.none", 4: "reveal.mended", 6: "reveal.perfect" };

/** The score of a board, in words. @param {number} points @param {import("../still.js").Played["crowd"] | null} [crowd] */
export function resultOf(points, crowd) {
  const score = t("points", { count: crowd?.mean ?? points });
  if (!crowd) return { score, remark: t(REMARKS[points] ?? "reveal.some", { count: points }) };
  const remark = t(crowd.solvers ? "crowd.average" : "crowd.nobody", { count: crowd.solvers });
  return { score, remark };
}

/** @param {number} points @param {string} [score] them in words */
export function pointsTag(points, score = resultOf(points).score) {
  return h("b", `points ${points === 6 ? "perfect" : ""}`, score);
}

/** None for words that the bots can't read. @param {import("../still.js").Played} board @param {string | undefined} lang */
export function coachButton(board, lang) {
  if (!lang || !botsKnow(lang)) return null;
  const open = async () => (await fetched(import("./coach.js"))).openCoach(board, lang);
  return workButton(t("coach.title"), open, "aside");
}
