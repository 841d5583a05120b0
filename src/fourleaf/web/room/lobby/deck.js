import { download, downloadButton } from "../../frame/download.js";
import { button, field, options, select } from "../../ui/controls.js";
import { h, redraw, setText } from "../../ui/dom.js";
import { languageName, t } from "../../ui/i18n.js";

const USES = /** @type {const} */ (["mixed", "alone", "off"]);
const REFEREE_LANGUAGES = (document.documentElement.dataset.refereed ?? "").split(" ");
export const DECKS = (document.documentElement.dataset.decks ?? "").split(" ");

/** Which words the room plays with. @param {import("../seats/device.js").Device} device @returns {import("../seats/device.js").Part} */
export function deckPanel(device) {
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
  const upload = button("", async () => (await import("./own-words.js")).askForWords(device));
  const edit = button(t("deck.edit"), async () =>
    (await import("./own-words.js")).editWords(device),
  );
  const save = downloadButton(t("deck.download"), () =>
    download(`/api/rooms/${device.code}/words.txt`),
  );
  const kit = button(t("kit.button"), async () => (await import("./kit.js")).offerRoomKit(device));
  const parts = [deckField, useField, tongueField, note, edit, upload, save, kit];

  return {
    element: h("section", "panel stack tight", h("h2", {}, t("deck")), ...parts),
    update(view) {
      if (device.active.pending.length) return;
      const { settings, own_words: count = 0 } = view;
      const [host, alone] = [view.can.includes("configure"), settings.own_use === "alone"];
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
      for (const control of [deck, use, tongue]) control.disabled = !host;
      deckField.hidden = alone;
      tongueField.hidden = !alone;
      useField.hidden = save.hidden = !count;
      upload.hidden = !view.may_upload;
      edit.hidden = !view.may_upload || !count;
      setText(upload, t(count ? "deck.replace" : "deck.own"));
      const notes = [
        count && `${t("deck.own_count", { count })}.`,
        alone && !known && t("deck.unknown_language"),
      ];
      setText(note, notes.filter(Boolean).join(" "));
    },
  };
}

/** @param {string} name such as "fr" or "en-kids" */
function deckName(name) {
  const [tag, kind] = name.split("-");
  if (kind === "kids") return t("deck.kids", { language: languageName(tag) });
  return kind ? `${languageName(tag)} (${kind})` : languageName(tag);
}
