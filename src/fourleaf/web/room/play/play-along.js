// A watcher's own try at the board on the table. It is marked when the team's answer is out.

/** @import {Placement, PlayedBoard, Table} from "../../net/protocol.js" */
import { openPlayed } from "../../board/still.js";
import { solver } from "../../board/table/solver.js";
import { recall, remember } from "../../memory/storage.js";
import { request } from "../../net/http.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";

/** @param {string[][]} cards @returns {Placement[] | null} */
function lockedIn(cards) {
  const kept = recall("playing-along");
  return kept?.cards === `${cards}` ? kept.layout : null;
}

/** @param {Table} table @param {Node} back the button that returns to the team's board */
export function ownBoard({ cards, clues }, back) {
  const own = solver(
    { cards, clues, attempts: [] },
    {
      title: t("along.start"),
      id: "playing-along",
      label: t("along.lock_in"),
      beside: [back],
      hint: ({ slots }, held) =>
        lockedIn(cards) ? t("along.done") : !held && !slots.includes(null) && t("along.deadline"),
      async check(layout) {
        remember("playing-along", { cards: `${cards}`, layout });
        own.lockIn(layout);
      },
    },
  );
  own.lockIn(lockedIn(cards));
  return own.element;
}

/** What this watcher scored, if they locked a layout in. @param {PlayedBoard} board */
export function ownScore({ cards, clues, answer }) {
  const layout = lockedIn(cards);
  if (!layout) return null;
  const element = h("p", "advice own-score");
  const mark = (/** @type {Placement[][]} */ layouts) =>
    request("POST /api/practice", { body: { cards, clues, answer, layouts } });
  // They saw no marks, so their one layout stands for both attempts.
  mark([layout])
    .then((first) => (first.answer ? first : mark([layout, layout])))
    .then(({ points = 0, attempts: [attempt] }) => {
      const look = () =>
        openPlayed(t("along.yours"), { cards, clues, answer, points, attempts: [attempt] });
      fill(element, button(t("along.score", { count: points }), look, "quiet"));
    })
    .catch(() => element.remove());
  return element;
}
