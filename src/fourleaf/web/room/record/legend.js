import { t } from "../../ui/i18n.js";

/** What sort of game it was. Only totals of one sort compare. @param {import("../../net/protocol.js").Legend} legend */
export function kindOf({ players, decoys, marks }) {
  const counts = [
    t("count.players", { count: players.length }),
    t("count.decoys", { count: decoys }),
  ];
  return [...counts, ...marks.map((mark) => t(`mark.${mark}`))].join(" · ");
}
