/** @import {Device} from "../seats/device.js" */
/** @import {Legend} from "../../net/protocol.js" */
import { request } from "../../net/http.js";
import { button, iconButton, workButton } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { dayOf, dotted, fewOf, listOf, t } from "../../ui/i18n.js";
import { complain } from "../../ui/notices.js";
import { confirmed, openSheet } from "../../ui/sheet.js";
import { isolated } from "../../ui/words.js";
import { askForBoxScore } from "./box-score.js";
import { resultsChart } from "./chart.js";
import { exportRecord } from "./export.js";
import { highlightsOf } from "./highlights.js";
import { byDay, kindOf } from "./legend.js";
import { openRecap } from "./recap.js";

const PAGE = 30;

/** @param {Device} device */
export function openRecord(device) {
  const games = h("div", "stack");
  const { loved, figures } = highlightsOf(device);
  const add = button(t("box.title"), () => askForBoxScore(device));
  const csv = workButton(t("record.csv"), () => exportRecord(device.asking));
  const sheet = openSheet(t("record.title"), loved, games, figures, add, csv);
  let shown = "";

  /** @param {import("../../net/protocol.js").View} view */
  async function update(view) {
    add.hidden = !view.can.includes("add_score");
    const wanted = `${view.record_rev} ${view.owner} ${view.can.includes("remove_score")}`;
    if (wanted === shown) return;
    shown = wanted;
    const record = await request("GET /api/rooms/{room}/legends", device.asking).catch(complain);
    if (record && wanted === shown) fill(games, ...gamesIn(device, record.legends.sort(byDay)));
  }
  device.follow(sheet, update);
}

/** The chart and the list, which begins with the latest. @param {Device} device @param {Legend[]} legends oldest first */
function gamesIn(device, legends) {
  if (!legends.length) return [h("p", {}, t("record.empty"))];
  const [list, bests] = [h("ol", "legends"), bestOfEachKind(legends)];
  const more = button(t("record.more"), showMore);
  function showMore() {
    const end = legends.length - list.children.length;
    const next = legends.slice(Math.max(0, end - PAGE), end).reverse();
    list.append(...next.map((legend) => row(device, legend, bests.has(legend))));
    more.hidden = end <= PAGE;
  }
  showMore();
  return [legends.length > 1 && resultsChart(legends), list, more];
}

/** @param {Legend[]} legends */
function bestOfEachKind(legends) {
  /** @type {Map<string, Legend>} */
  const bests = new Map();
  // A week's total says how much was played, more than how well.
  for (const legend of legends.filter(({ marks }) => !marks.includes("pinboard"))) {
    const kind = `${legend.players.length} ${legend.decoys} ${legend.maximum} ${legend.marks}`;
    if (legend.total > (bests.get(kind)?.total ?? -1)) bests.set(kind, legend);
  }
  return new Set(bests.values());
}

/** @param {Device} device @param {Legend} legend @param {boolean} best */
function row(device, legend, best) {
  const { number, total, maximum, points, players, writers, marks } = legend;
  const { can, owner, own_scores: own } = device.view;
  const removable = can.includes("remove_score") && (owner || own?.includes(number));
  const remove = async () =>
    (await confirmed(t("box.remove"), t("box.remove_text"), t("seat.remove"))) &&
    device.act({ type: "remove_score", number });
  const tag = best && h("span", "tag", t("record.best"));
  const by = (/** @type {number} */ at) => (writers[at] ? `${isolated(writers[at])}\u00a0` : "");
  const about = [
    h("b", {}, players.length > 6 ? fewOf(players) : listOf(players)),
    h("span", "small", dotted(dayOf(legend.date), kindOf(legend))),
    h("span", "small", points.map((scored, at) => by(at) + scored).join(" + ")),
  ];
  const control = marks.includes("box")
    ? removable && iconButton("close", t("box.remove"), remove)
    : !marks.includes("pinboard") &&
      button(t("recap.title"), () => openRecap(device, legend), "slim");
  const score = h("p", "legend-total", h("b", {}, `${total}`), `/${maximum}`, tag);
  return h("li", "line", score, h("p", "who", ...about), control);
}
