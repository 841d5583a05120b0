import { download } from "../../frame/download.js";
import { button, worded, workButton } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { languageName, sentences, t } from "../../ui/i18n.js";
import { openSheet } from "../../ui/sheet.js";
import { DECKS } from "../../ui/word-language.js";
import { offerRoomKit } from "./kit.js";
import { askForWords, editWords } from "./own-words.js";
import { settingField } from "./setting.js";
import { wordsApi } from "./words-api.js";

const REFEREE_LANGUAGES = (document.documentElement.dataset.refereed ?? "").split(" ");

/** @type {import("./setting.js").Setting[]} */
const SETTINGS = [
  {
    key: "deck",
    label: "deck.builtin",
    choices: () => DECKS.map((name) => [name, deckName(name)]),
    applies: ({ settings }) => settings.own_use !== "alone",
  },
  {
    key: "own_use",
    label: "deck.own_use",
    choices: () => worded("deck.use_", ["mixed", "alone", "off"]),
    applies: ({ own_words: count }) => !!count,
  },
  {
    key: "own_language",
    label: "deck.language",
    choices: ({ settings }) => languageChoices(settings.own_language),
    applies: ({ settings }) => settings.own_use !== "off",
  },
];

/** Which words the room plays with. @param {import("../seats/device.js").Device} device */
export function openWords(device) {
  const fields = SETTINGS.map((one) => settingField(device, one));
  const note = h("p", { class: "small", role: "status" });
  const upload = button("", () => askForWords(device));
  const edit = workButton(t("deck.edit"), () => editWords(device));
  const takeBack = () => wordsApi(device).undo();
  const undo = workButton(t("deck.undo"), () => takeBack().then(() => device.changed()));
  const save = workButton(t("deck.download"), () =>
    download("GET /api/rooms/{room}/words.txt", device.asking),
  );
  const kit = button(t("kit.button"), () => offerRoomKit(device));
  const parts = [...fields.map(({ element }) => element), note, edit, upload, undo, save, kit];
  const sheet = openSheet(t("deck"), ...parts);

  device.follow(sheet, (view) => {
    if (!device.can("configure")) return sheet.close();
    undo.hidden = !view.may_upload || !wordsApi(device).canUndo();
    const { settings, own_words: count = 0 } = view;
    const isUnknown =
      settings.own_use === "alone" && !REFEREE_LANGUAGES.includes(settings.own_language);
    for (const part of fields) part.update(view);
    save.hidden = !count;
    upload.hidden = !view.may_upload;
    edit.hidden = !view.may_upload || !count;
    setText(upload, t(count ? "deck.more_words" : "deck.own"));
    const notes = [
      count && `${t("deck.own_count", { count })}.`,
      isUnknown && t("deck.unknown_language"),
      !view.bots_can_play && t("error.bots_cannot_play"),
    ];
    setText(note, sentences(...notes));
  });
}

/** Those that the referee knows, and one for any other. @param {string} set @returns {[string, string][]} */
function languageChoices(set) {
  /** @type {[string, string][]} */
  const known = REFEREE_LANGUAGES.map((tag) => [tag, languageName(tag)]);
  return [...known, [REFEREE_LANGUAGES.includes(set) ? "und" : set, t("deck.other_language")]];
}

/** @param {string} name such as "fr" or "en-kids" */
function deckName(name) {
  const [tag, kind] = name.split("-");
  if (kind === "kids") return t("deck.kids", { language: languageName(tag) });
  return kind ? `${languageName(tag)} (${kind})` : languageName(tag);
}
