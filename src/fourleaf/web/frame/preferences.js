import { field, select } from "../ui/controls.js";
import { language, languageName, languages, t } from "../ui/i18n.js";
import { preference, recall, remember } from "../ui/memory.js";
import { applyTheme } from "../ui/theme.js";

export function preferenceFields() {
  const theme = select(
    ["auto", "light", "dark"].map((name) => [name, t(`theme.${name}`)]),
    (value) => {
      remember("theme", value === "auto" ? null : value);
      applyTheme();
    },
  );
  theme.value = preference("theme") ?? "auto";
  // Each in its own name, which is the one that its speakers look for.
  const tongue = select(
    languages.map((tag) => [tag, languageName(tag, tag)]),
    (value) => {
      remember("language", value);
      location.reload();
    },
  );
  tongue.value = language;
  const sounds = select(
    ["on", "off"].map((name) => [name, t(`sound.${name}`)]),
    (value) => remember("muted", value === "off" || null),
  );
  sounds.value = recall("muted") ? "off" : "on";
  return [
    field(t("theme"), theme),
    field(t("sound"), sounds),
    languages.length > 1 && field(t("language"), tongue),
  ];
}
