/** @import {Ending} from "../../net/protocol.js" */
import { celebrate } from "../../ui/celebrate.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { logo } from "../../ui/page.js";
import { kindOf } from "../record/legend.js";
import { startBar } from "../seats/start-bar.js";

/**
 * @param {import("../seats/device.js").Device} device @param {Ending} ending
 * @param {() => void} toLobby @returns {import("../seats/device.js").Part}
 */
export function endScreen(device, ending, toLobby) {
  const { legend, best_before: best } = ending;
  if (best !== null && legend.total > best) celebrate();
  const again = startBar(device, t("end.again"), button(t("end.lobby"), toLobby));
  const recap = async () => (await import("../record/recap.js")).openRecap(device.code, legend);
  const record = async () => (await import("../record/record.js")).openRecord(device);
  const boards = legend.points.map((points) => h("li", points === 6 ? "perfect" : "", `${points}`));
  const element = h(
    "div",
    "screen end",
    h(
      "div",
      "column middle",
      logo("big-logo"),
      h(
        "h1",
        "total",
        h("b", {}, `${legend.total}`),
        " ",
        t("end.out_of", { maximum: legend.maximum }),
      ),
      h("ol", { class: "board-points", "aria-label": t("end.boards") }, ...boards),
      h("h2", {}, verdictOn(ending)),
      h("p", "small", kindOf(legend)),
      h("div", "stack", button(t("recap.title"), recap), button(t("record.title"), record)),
    ),
    again.element,
  );
  return { element, update: again.update };
}

/** @param {Ending} ending */
function verdictOn({ legend: { total }, best_before: best }) {
  if (best === null) return t("end.first");
  return t(total > best ? "end.beaten" : total === best ? "end.equalled" : "end.short", { best });
}
