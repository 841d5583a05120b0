// The presenter's own device: the clues as they come in, and what happens next.

/** @import {CrowdBoard} from "../../net/protocol.js" */
/** @import {Device, Part} from "../seats/device.js" */
import { cluesLine } from "../../board/clue-list.js";
import { button } from "../../ui/controls.js";
import { h, redraw, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { askingButton, confirmed } from "../../ui/sheet.js";
import { progressOf } from "../seats/awaited.js";
import { closeButton } from "./solving.js";

/** @param {Device} device @returns {Part} */
export function presentingScreen(device) {
  const [boards, close] = [boardQueue(device), closeButton(device, "primary")];
  const progress = h("p", { class: "bar-note", role: "status" });
  const begin = button(t("crowd.begin"), beginGuessing, "primary");

  async function beginGuessing() {
    const { awaited = 0, written = 0 } = device.view.crowd ?? {};
    const text = t("crowd.begin_text", { count: awaited - written });
    if (written >= awaited || (await confirmed(t("crowd.begin"), text, t("crowd.begin"))))
      device.act({ type: "begin" });
  }

  const column = h("div", "column", h("h1", {}, t("crowd.boards")), boards.element);
  return {
    element: h("div", "screen", column, h("div", "bar crowd-bar", progress, begin, close.element)),
    update(view) {
      setText(progress, progressOf(view));
      begin.hidden = view.phase !== "writing";
      begin.disabled = !view.can.includes("begin");
      for (const part of [boards, close]) part.update(view);
    },
  };
}

/** Asks first, as it lies beside the button that goes on. @param {Device} device @param {string} [kind] */
export function finishButton(device, kind) {
  const finish = () => device.act({ type: "finish" });
  return askingButton(t("crowd.finish"), t("crowd.finish_text"), finish, { kind });
}

/** The boards that have been handed in, to be picked or skipped. @param {Device} device @returns {Part} */
export function boardQueue(device) {
  const element = h("ol", "crowd-boards");
  /** @type {Map<number, number>} by writer */
  const order = new Map();

  /** @param {CrowdBoard} board */
  function row({ player, name, clues, state }) {
    const skip = async () =>
      (await confirmed(t("crowd.skip_title", { name }), t("crowd.skip_text"), t("seat.drop"))) &&
      device.act({ type: "skip", player });
    const pick = () => device.act({ type: "pick", player });
    const standing = state !== "waiting" && h("span", "small", t(`crowd.${state}`));
    const isToCome = state !== "played" && state !== "skipped";
    const controls = h(
      "div",
      "line",
      h("span", "who", h("b", {}, h("bdi", {}, name)), standing),
      state === "waiting" && button(t("crowd.pick"), pick, "slim", `pick-${player}`),
      isToCome && button(t("seat.drop"), skip, "slim", `skip-${player}`),
    );
    return h("li", { class: "panel", "data-state": state }, cluesLine(clues), controls);
  }

  return {
    element,
    update({ crowd }) {
      // The board that is on comes first, and new ones last, so that none moves under a finger.
      const boards = crowd?.boards ?? [];
      for (const { player } of boards) if (!order.has(player)) order.set(player, order.size);
      const place = (/** @type {CrowdBoard} */ { player, state }) =>
        state === "on" ? -1 : (order.get(player) ?? 0);
      const all = [...boards].sort((a, b) => place(a) - place(b));
      redraw(element, all, () =>
        all.length ? all.map(row) : [h("li", "small", t("crowd.none_yet"))],
      );
    },
  };
}
