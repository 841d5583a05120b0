/** @import {View} from "../../net/protocol.js" */
import { field, options, select } from "../../ui/controls.js";
import { h, redraw, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { roomName } from "./room-name.js";

const STRICTNESS = /** @type {const} */ (["relaxed", "standard", "strict"]);
const TIMER_MINUTES = [1, 2, 3, 5, 10];

/** @param {import("../seats/device.js").Device} device @returns {import("../seats/device.js").Part} */
export function settingsPanel(device) {
  /** @param {Omit<import("../../net/protocol.js").Configure, "type">} changes */
  const configure = (changes) => device.act({ type: "configure", ...changes });
  const decoys = select(
    [1, 2, 3, 4, 5, 6].map((count) => [count, t("settings.decoy_count", { count })]),
    (value) => configure({ decoys: Number(value) }),
  );
  const first = select([], (value) => configure({ first: value ? Number(value) : null }));
  const writing = select([], (value) => configure({ writing_seconds: Number(value) }));
  const guessing = select([], (value) => configure({ guessing_seconds: Number(value) }));
  const strictness = select(
    STRICTNESS.map((name) => [name, t(`strictness.${name}`)]),
    (value) => configure({ strictness: STRICTNESS.find((name) => name === value) }),
  );
  const name = roomName(device);
  const changed = h("span", "small"); // what is tucked away must not come as a surprise
  const strictnessNote = h("p", "small");
  const element = h(
    "section",
    "panel stack tight",
    h("h2", {}, t("settings")),
    name.element,
    field(t("settings.decoys"), decoys, "inline"),
    h(
      "details",
      "tucked",
      h("summary", {}, t("settings.more"), changed),
      h(
        "div",
        "stack tight",
        field(t("settings.first"), first, "inline"),
        field(t("settings.strictness"), strictness, "inline"),
        strictnessNote,
        h("h3", {}, t("settings.house_rules")),
        field(t("settings.writing_timer"), writing, "inline"),
        field(t("settings.guessing_timer"), guessing, "inline"),
        h("p", "small", t("settings.apart")),
      ),
    ),
  );

  return {
    element,
    update(view) {
      const { settings, players, can } = view;
      name.update(view);
      if (device.active.pending.length) return; // or a choice would flick back until it is stored
      /** @type {[number, string][]} */
      const people = players.map(({ id, name }) => [id, name]);
      redraw(first, people, () => options([["", t("settings.at_random")], ...people]));
      first.value = `${settings.first ?? ""}`;
      decoys.value = `${settings.decoys}`;
      strictness.value = settings.strictness;
      setText(strictnessNote, t(`strictness.${settings.strictness}_note`));
      const timed = settings.writing_seconds > 0 || settings.guessing_seconds > 0;
      const unusual = [
        timed && t("mark.timers"),
        settings.strictness !== "standard" && t(`strictness.${settings.strictness}`),
      ];
      setText(
        changed,
        unusual
          .filter(Boolean)
          .map((text) => ` · ${text}`)
          .join(""),
      );
      showTimer(writing, settings.writing_seconds);
      showTimer(guessing, settings.guessing_seconds);
      for (const control of element.querySelectorAll("select")) {
        control.disabled = !can.includes("configure");
      }
    },
  };
}

/** @param {HTMLSelectElement} control @param {number} seconds */
function showTimer(control, seconds) {
  const choices = [...new Set([0, ...TIMER_MINUTES.map((minutes) => minutes * 60), seconds])];
  const label = (/** @type {number} */ count) => {
    if (!count) return t("settings.off");
    return count % 60 ? t("timer.seconds", { count }) : t("timer.minutes", { count: count / 60 });
  };
  redraw(control, choices, () => options(choices.map((choice) => [choice, label(choice)])));
  control.value = `${seconds}`;
}
