import { recall, remember } from "../memory/storage.js";
import { button, choice, worded } from "../ui/controls.js";
import { language, languageName, languages, t } from "../ui/i18n.js";
import { openSheet } from "../ui/sheet.js";
import { applyTheme } from "../ui/theme.js";

export function preferencesButton() {
  return button(t("preferences"), () => openSheet(t("preferences"), ...fields()));
}

/** These are read as the page loads. @param {string} key */
const reloadWith = (key) => (/** @type {string} */ value) => (
  remember(key, value),
  location.reload()
);

/** @param {string} theme */
function setTheme(theme) {
  remember("theme", theme === "auto" ? null : theme);
  applyTheme();
}

function fields() {
  const { words = "usual" } = document.documentElement.dataset;
  /** @type {[string, string][]} each in its own name, which is the one that its speakers look for */
  const tongues = languages.map((tag) => [tag, languageName(tag, tag)]);
  const sizes = worded("card_words.", ["usual", "large"]);
  const themes = worded("theme.", ["auto", "light", "dark"]);
  const setSound = (/** @type {string} */ sound) => remember("muted", sound === "off" || null);
  return [
    choice(t("language"), reloadWith("language")).show(tongues, language),
    choice(t("card_words"), reloadWith("words")).show(sizes, words),
    choice(t("theme"), setTheme).show(themes, recall("theme") ?? "auto"),
    choice(t("sound"), setSound).show(
      worded("sound.", ["on", "off"]),
      recall("muted") ? "off" : "on",
    ),
  ];
}
