import { field, select } from "../ui/controls.js";
import { language, languages, t } from "../ui/i18n.js";
import { preference, remember } from "../ui/memory.js";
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
  const tongue = select(
    languages.map((tag) => [tag, ownName(tag)]),
    (value) => {
      remember("language", value);
      location.reload();
    },
  );
  tongue.value = language;
  return [field(t("theme"), theme), languages.length > 1 && field(t("language"), tongue)];
}

/** A language's name for itself, which is the one that its speakers look for. @param {string} tag */
function ownName(tag) {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}
