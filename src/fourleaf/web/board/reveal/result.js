import { fetched, workButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { botsKnow } from "../../ui/word-language.js";

/** The score of a board, in words. @param {number} points @param {import("../still.js").Played["crowd"] | null} [crowd] */
export function resultOf(points, crowd) {
  if (crowd)
    return {
      score: t("points", { count: crowd.mean }),
      remark: t(crowd.solvers ? "crowd.average" : "crowd.nobody", { count: crowd.solvers }),
    };
  const remark = points === 6 ? "reveal.perfect" : points === 4 ? "reveal.mended" : "reveal.some";
  return {
    score: t("points", { count: points }),
    remark: t(points ? remark : "reveal.none", { count: points }),
  };
}

/** None for words that the bots can't read. @param {import("../still.js").Played} board @param {string | undefined} lang */
export function coachButton(board, lang) {
  if (!lang || !botsKnow(lang)) return null;
  return workButton(
    t("coach.title"),
    async () => void (await fetched(import("./coach.js"))).openCoach(board, lang),
    "aside",
  );
}
