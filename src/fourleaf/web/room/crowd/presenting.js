// The presenter's own device: the clues as they come in, and what happens next.

/** @import {CrowdBoard} from "../../net/protocol.js" */
/** @import {Device, Part} from "../seats/device.js" */
import { button } from "../../ui/controls.js";
import { h, redraw, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { confirmed } from "../../ui/sheet.js";
import { markedForCapitals } from "../../ui/words.js";
import { closeButton, progressOf } from "./solving.js";

/** @param {Device} device @returns {Part} */
export function presentingScreen(device) {
  const [heading, boards, close] = [h("h1"), boardQueue(device), closeButton(device, "primary")];
  const begin = button(t("crowd.begin"), beginGuessing, "primary");

  async function beginGuessing() {
    const { joined = 0, written = 0 } = device.view.crowd ?? {};
    const text = t("crowd.begin_text", { count: joined - written });
    if (written >= joined || (await confirmed(t("crowd.begin"), text, t("crowd.begin"))))
      device.act({ type: "begin" });
  }

  const status = h("div", { role: "status" }, heading);
  return {
    element: h(
      "div",
      "screen",
      h("div", "column", status, boards.element),
      h("div", "bar", begin, close.element),
    ),
    update(view) {
      setText(heading, progressOf(view));
      begin.hidden = view.phase !== "writing";
      begin.disabled = !view.can.includes("begin");
      for (const part of [boards, close]) part.update(view);
    },
  };
}

/** The boards that have been handed in, to be picked or skipped. @param {Device} device @returns {Part} */
export function boardQueue(device) {
  const element = h("ol", "crowd-boards");

  /** @param {CrowdBoard} board */
  function row({ player, name, clues, state }) {
    const skip = async () =>
      (await confirmed(t("crowd.skip_title", { name }), t("crowd.skip_text"), t("seat.drop"))) &&
      device.act({ type: "skip", player });
    const pick = () => device.act({ type: "pick", player });
    const who = h(
      "span",
      "who",
      h("b", {}, h("bdi", {}, name)),
      state !== "waiting" && h("span", "small", t(`crowd.${state}`)),
    );
    return h(
      "li",
      `panel ${state}`,
      h("p", "their-clues", clues.map(markedForCapitals).join(" · ")),
      h(
        "div",
        "crowd-row",
        who,
        state === "waiting" && button(t("crowd.pick"), pick, "slim", `pick-${player}`),
        state !== "played" &&
          state !== "skipped" &&
          button(t("seat.drop"), skip, "slim", `skip-${player}`),
      ),
    );
  }

  return {
    element,
    update({ crowd }) {
      // The board that is on comes first. The others keep their places under the finger.
      const all = [...(crowd?.boards ?? [])].sort(
        (a, b) => Number(b.state === "on") - Number(a.state === "on"),
      );
      redraw(element, all, () =>
        all.length ? all.map(row) : [h("li", "small", t("crowd.none_yet"))],
      );
    },
  };
}
