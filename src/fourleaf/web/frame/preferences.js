import { preference, recall, remember } from "../memory/storage.js";
import { button, field, select } from "../ui/controls.js";
import { language, languageName, languages, t } from "../ui/i18n.js";
import { openSheet } from "../ui/sheet.js";
import { applyTheme } from "../ui/theme.js";

export function preferencesButton() {
  return button(t("preferences"), () => openSheet(t("preferences"), ...fields()));
}

/** @param {string} label @param {[string, string][]} choices @param {string} value @param {(value: string) => void} onChoose */
function choice(label, choices, value, onChoose) {
  const control = select(choices, onChoose);
  control.value = value;
  return field(label, control);
}

/** @param {string} kind @param {string[]} names @returns {[string, string][]} */
const worded = (kind, names) => names.map((name) => [name, t(`${kind}.${name}`)]);

function fields() {
  const { words = "usual" } = document.documentElement.dataset;
  return [
    // Each in its own name, which is the one that its speakers look for.
    choice(
      t("language"),
      languages.map((tag) => [tag, languageName(tag, tag)]),
      language,
      (tag) => {
        remember("language", tag);
        location.reload();
      },
    ),
    choice(t("card_words"), worded("card_words", ["usual", "large"]), words, (size) => {
      remember("words", size);
      location.reload(); // each word is measured as it is drawn
    }),
    choice(
      t("theme"),
      worded("theme", ["auto", "light", "dark"]),
      preference("theme") ?? "auto",
      (theme) => {
        remember("theme", theme === "auto" ? null : theme);
        applyTheme();
      },
    ),
    choice(t("sound"), worded("sound", ["on", "off"]), recall("muted") ? "off" : "on", (sounds) =>
      remember("muted", sounds === "off" || null),
    ),
  ];
}
