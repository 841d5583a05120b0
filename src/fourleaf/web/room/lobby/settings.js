/** @import {View} from "../../net/protocol.js" */
import { field, options, select } from "../../ui/controls.js";
import { h, redraw, setText } from "../../ui/dom.js";
import { dotted, t } from "../../ui/i18n.js";
import { openSheet } from "../../ui/sheet.js";
import { roomName } from "./room-name.js";

const STRICTNESS = /** @type {const} */ (["relaxed", "standard", "strict"]);
const MODES = /** @type {const} */ (["table", "crowd"]);
const SWITCHES = /** @type {const} */ (["swap", "crowd_chat", "rude_words"]);
const BOARDS = [1, 2, 3, 4, 5, 6, 8, 10];
const TIMER_MINUTES = [1, 2, 3, 5, 10];

/** The settings that differ from the usual, in a line. @param {View} view */
export function unusualSettings({ settings }) {
  const {
    decoys,
    strictness,
    own_use: use,
    writing_seconds: writing,
    guessing_seconds: guessing,
  } = settings;
  const unusual = [
    decoys > 1 && t("count.decoys", { count: decoys }),
    writing + guessing > 0 && t("mark.timers"),
    strictness !== "standard" && `${t("settings.strictness")}: ${t(`strictness.${strictness}`)}`,
    settings.boards > 0 && t("count.boards", { count: settings.boards }),
    use !== "off" && t("mark.own_words"),
  ];
  return dotted(...unusual);
}

/** @param {import("../seats/device.js").Device} device */
export function openSettings(device) {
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
  const mode = select(
    MODES.map((name) => [name, t(`settings.mode_${name}`)]),
    (value) => {
      configure({ mode: MODES.find((name) => name === value) });
      device.act({ type: "take_part", role: value === "crowd" ? "presenter" : "player" });
    },
  );
  const boards = boardsField(device);
  const switches = SWITCHES.map((key) => {
    const control = select(
      [
        ["", t("settings.no")],
        ["yes", t("settings.yes")],
      ],
      (value) => configure({ [key]: !!value }),
    );
    return { key, control, element: field(t(`settings.${key}`), control, "inline") };
  });
  const firstField = field(t("settings.first"), first, "inline");
  const name = roomName(device);
  const strictnessNote = h("p", "small");
  const sheet = openSheet(
    t("settings"),
    name.element,
    field(t("settings.decoys"), decoys, "inline"),
    firstField,
    field(t("settings.strictness"), strictness, "inline"),
    strictnessNote,
    h("h3", {}, t("settings.house_rules")),
    field(t("settings.mode"), mode),
    boards.element,
    ...switches.map(({ element }) => element),
    field(t("settings.writing_timer"), writing, "inline"),
    field(t("settings.guessing_timer"), guessing, "inline"),
    h("p", "small", t("settings.apart")),
  );

  device.follow(sheet, (view) => {
    const { settings, players } = view;
    if (!device.can("configure")) return sheet.close();
    name.update(view);
    if (isConfiguring(device) && first.length) return;
    /** @type {[number, string][]} */
    const people = players.filter(({ role }) => !role).map(({ id, name }) => [id, name]);
    redraw(first, people, () => options([["", t("settings.at_random")], ...people]));
    first.value = `${settings.first ?? ""}`;
    mode.value = settings.mode;
    firstField.hidden = settings.mode === "crowd";
    boards.update(view);
    for (const { key, control, element } of switches) {
      control.value = settings[key] ? "yes" : "";
      element.hidden = key !== "swap" && settings.mode !== "crowd";
    }
    decoys.value = `${settings.decoys}`;
    strictness.value = settings.strictness;
    setText(strictnessNote, t(`strictness.${settings.strictness}_note`));
    showTimer(writing, settings.writing_seconds);
    showTimer(guessing, settings.guessing_seconds);
  });
}

/** Whether a choice is not yet stored. Drawn from the view, it would flick back. @param {import("../seats/device.js").Device} device */
function isConfiguring(device) {
  return device.active.pending.some(({ command }) => command.type === "configure");
}

/** Cuts a long game short. @param {import("../seats/device.js").Device} device @returns {import("../seats/device.js").Part} */
export function boardsField(device) {
  const control = select([], (value) => device.act({ type: "configure", boards: Number(value) }));
  return {
    element: field(t("settings.boards"), control, "inline"),
    update({ settings: { boards } }) {
      if (isConfiguring(device) && control.length) return;
      const choices = [...new Set([0, ...BOARDS, boards])];
      redraw(control, choices, () =>
        options(choices.map((count) => [count, count ? `${count}` : t("settings.all_boards")])),
      );
      control.value = `${boards}`;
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
