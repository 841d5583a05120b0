import { download } from "../../frame/download.js";
import { button, field, options, select, workButton } from "../../ui/controls.js";
import { h, redraw, setText } from "../../ui/dom.js";
import { languageName, sentences, t } from "../../ui/i18n.js";
import { openSheet } from "../../ui/sheet.js";
import { DECKS } from "../../ui/word-language.js";
import { offerRoomKit } from "./kit.js";
import { askForWords, editWords } from "./own-words.js";
import { wordsApi } from "./words-api.js";

const USES = /** @type {const} */ (["mixed", "alone", "off"]);
const REFEREE_LANGUAGES = (document.documentElement.dataset.refereed ?? "").split(" ");

/** Which words the room plays with. @param {import("../seats/device.js").Device} device */
export function openWords(device) {
  /** @param {Omit<import("../../net/protocol.js").Configure, "type">} changes */
  const configure = (changes) => device.act({ type: "configure", ...changes });
  const deck = select(
    DECKS.map((name) => [name, deckName(name)]),
    (name) => configure({ deck: name }),
  );
  const use = select(
    USES.map((name) => [name, t(`deck.use_${name}`)]),
    (value) => configure({ own_use: USES.find((name) => name === value) }),
  );
  const tongue = select([], (value) => configure({ own_language: value }));
  const [deckField, useField, tongueField] = [
    field(t("deck.builtin"), deck, "inline"),
    field(t("deck.own_use"), use, "inline"),
    field(t("deck.language"), tongue, "inline"),
  ];
  const note = h("p", { class: "small", role: "status" });
  const upload = button("", () => askForWords(device));
  const edit = workButton(t("deck.edit"), () => editWords(device));
  const undo = workButton(t("deck.undo"), () =>
    wordsApi(device)
      .undo()
      .then(() => device.changed()),
  );
  const save = workButton(t("deck.download"), () =>
    download("GET /api/rooms/{room}/words.txt", device.asking),
  );
  const kit = button(t("kit.button"), () => offerRoomKit(device));
  const sheet = openSheet(
    t("deck"),
    deckField,
    useField,
    tongueField,
    note,
    edit,
    upload,
    undo,
    save,
    kit,
  );

  device.follow(sheet, (view) => {
    if (!device.can("configure")) return sheet.close();
    undo.hidden = !view.may_upload || !wordsApi(device).canUndo();
    if (device.active.pending.length) return;
    const { settings, own_words: count = 0 } = view;
    const alone = settings.own_use === "alone";
    const known = REFEREE_LANGUAGES.includes(settings.own_language);
    const other = known ? "und" : settings.own_language;
    /** @type {[string, string][]} */
    const named = REFEREE_LANGUAGES.map((tag) => [tag, languageName(tag)]);
    redraw(tongue, other, () => options([...named, [other, t("deck.other_language")]]));
    [deck.value, use.value, tongue.value] = [
      settings.deck,
      settings.own_use,
      settings.own_language,
    ];
    deckField.hidden = alone;
    tongueField.hidden = settings.own_use === "off";
    useField.hidden = save.hidden = !count;
    upload.hidden = !view.may_upload;
    edit.hidden = !view.may_upload || !count;
    setText(upload, t(count ? "deck.more_words" : "deck.own"));
    const notes = [
      count && `${t("deck.own_count", { count })}.`,
      alone && !known && t("deck.unknown_language"),
      !view.bots_can_play && t("error.bots_cannot_play"),
    ];
    setText(note, sentences(...notes));
  });
}

/** @param {string} name such as "fr" or "en-kids" */
function deckName(name) {
  const [tag, kind] = name.split("-");
  if (kind === "kids") return t("deck.kids", { language: languageName(tag) });
  return kind ? `${languageName(tag)} (${kind})` : languageName(tag);
}
