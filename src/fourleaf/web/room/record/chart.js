/** @import {Legend} from "../../net/protocol.js" */
import { h, svg } from "../../ui/dom.js";
import { dayOf, t } from "../../ui/i18n.js";

const [WIDTH, HEIGHT, LEFT, TOP] = [320, 110, 42, 10];
const MOST_GAMES = 40;

/** Each total as a share of its maximum, so that games of any size compare. @param {Legend[]} all oldest first */
export function resultsChart(all) {
  const legends = all.slice(-MOST_GAMES);
  const y = (/** @type {number} */ share) => TOP + HEIGHT * (1 - share);
  const step = (WIDTH - LEFT - 20) / Math.max(1, legends.length - 1);
  const dots = legends.map((legend, i) => ({
    legend,
    cx: LEFT + 10 + i * step,
    cy: y(legend.total / legend.maximum),
  }));
  const bottom = TOP + HEIGHT + 20;
  const viewBox = `0 0 ${WIDTH} ${bottom + 4}`;
  const [first, last] = [0, legends.length - 1].map((at) => dayOf(legends[at].date));
  const chart = svg(
    "svg",
    { class: "chart", viewBox, role: "img", "aria-label": t("record.chart") },
    ...[0, 0.5, 1].flatMap((share) => [
      svg("line", { x1: LEFT, x2: WIDTH, y1: y(share), y2: y(share) }),
      svg("text", { x: LEFT - 5, y: y(share) + 4, "text-anchor": "end" }, `${share * 100}%`),
    ]),
    svg("polyline", { points: dots.map(({ cx, cy }) => `${cx},${cy}`).join(" ") }),
    ...dots.map(({ legend, cx, cy }) =>
      svg("circle", { cx, cy, r: 4, class: legend.marks.length ? "apart" : "" }),
    ),
    svg("text", { x: LEFT, y: bottom }, first),
    svg("text", { x: WIDTH, y: bottom, "text-anchor": "end" }, last),
  );
  return h("figure", {}, chart, h("figcaption", "small", t("record.chart")));
}
