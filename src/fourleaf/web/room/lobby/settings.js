/** @import {Setting} from "./setting.js" */
/** @import {View} from "../../net/protocol.js" */
import { isCrowd } from "../../net/view.js";
import { worded } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { dotted, t } from "../../ui/i18n.js";
import { openSheet } from "../../ui/sheet.js";
import { roomName } from "./room-name.js";
import { settingField } from "./setting.js";

const DECOYS = [1, 2, 3, 4, 5, 6];
const COUNTS = [0, 1, 2, 3, 4, 5, 6, 8, 10];
const TIMES = [0, 60, 120, 180, 300, 600];

/** @type {Setting} cuts a long game short */
export const BOARDS = {
  key: "boards",
  label: "settings.boards",
  choices: ({ settings }) =>
    numbers(COUNTS, settings.boards, (count) => (count ? `${count}` : t("settings.all_boards"))),
};

/** @type {Setting[]} */
const RULES = [
  {
    key: "decoys",
    label: "settings.decoys",
    choices: () => DECOYS.map((count) => [count, t("settings.decoy_count", { count })]),
  },
  { key: "first", label: "settings.first", choices: writersIn, applies: (view) => !isCrowd(view) },
  {
    key: "strictness",
    label: "settings.strictness",
    choices: () => worded("strictness.", ["relaxed", "standard", "strict"]),
  },
];

/** @type {Setting[]} */
const HOUSE_RULES = [
  {
    key: "mode",
    label: "settings.mode",
    choices: () => worded("settings.mode_", ["table", "crowd"]),
    also: (device, mode) =>
      device.act({ type: "take_part", role: mode === "crowd" ? "presenter" : "player" }),
    kind: "",
  },
  BOARDS,
  { key: "swap", label: "settings.swap", choices: noOrYes },
  { key: "crowd_chat", label: "settings.crowd_chat", choices: noOrYes, applies: isCrowd },
  { key: "rude_words", label: "settings.rude_words", choices: noOrYes, applies: isCrowd },
  timer("writing_seconds", "settings.writing_timer"),
  timer("guessing_seconds", "settings.guessing_timer"),
];

/** The settings that differ from the usual, in a line. @param {View} view */
export function unusualSettings({ settings }) {
  const { decoys, strictness, boards } = settings;
  return dotted(
    decoys > 1 && t("count.decoys", { count: decoys }),
    settings.writing_seconds + settings.guessing_seconds > 0 && t("mark.timers"),
    strictness !== "standard" && `${t("settings.strictness")}: ${t(`strictness.${strictness}`)}`,
    boards > 0 && t("count.boards", { count: boards }),
    settings.own_use !== "off" && t("mark.own_words"),
  );
}

/** @param {import("../seats/device.js").Device} device */
export function openSettings(device) {
  const rules = [roomName(device), ...RULES.map((one) => settingField(device, one))];
  const houseRules = HOUSE_RULES.map((one) => settingField(device, one));
  const strictness = h("p", "small");
  const sheet = openSheet(
    t("settings"),
    ...rules.map(({ element }) => element),
    strictness,
    h("h3", {}, t("settings.house_rules")),
    ...houseRules.map(({ element }) => element),
    h("p", "small", t("settings.apart")),
  );
  device.follow(sheet, (view) => {
    if (!device.can("configure")) return sheet.close();
    for (const part of [...rules, ...houseRules]) part.update(view);
    setText(strictness, t(`strictness.${view.settings.strictness}_note`));
  });
}

/** @type {Setting["choices"]} */
function writersIn({ players }) {
  /** @type {[number, string][]} */
  const writers = players.filter(({ role }) => !role).map(({ id, name }) => [id, name]);
  return [[null, t("settings.at_random")], ...writers];
}

/** @type {Setting["choices"]} */
function noOrYes() {
  return [false, true].map((on) => [on, t(on ? "settings.yes" : "settings.no")]);
}

/** The usual numbers, and any other that a program has set. @param {number[]} usual @param {number} set @param {(count: number) => string} label @returns {[number, string][]} */
function numbers(usual, set, label) {
  return [...new Set([...usual, set])].map((count) => [count, label(count)]);
}

/** @param {"writing_seconds" | "guessing_seconds"} key @param {string} label @returns {Setting} */
function timer(key, label) {
  return { key, label, choices: ({ settings }) => numbers(TIMES, settings[key], duration) };
}

/** @param {number} count of seconds */
function duration(count) {
  if (!count) return t("settings.off");
  return count % 60 ? t("timer.seconds", { count }) : t("timer.minutes", { count: count / 60 });
}
