import { stillClover } from "../board/still.js";
import { currentPath } from "../ui/addresses.js";
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { openSheet } from "../ui/sheet.js";
import { inPageLanguage } from "../ui/words.js";
import { sampleBoard } from "./sample.js";

const SECTIONS = ["write", "allowed", "guess", "score", "advice", "controls", "pinboard"];

export function openRules() {
  const { clues, lying } = sampleBoard();
  const sections = SECTIONS.map((name) =>
    h(
      "section",
      "stack tight",
      h("h3", {}, t(`rules.${name}_title`)),
      ...t(`rules.${name}`)
        .split("\n")
        .map((text) => h("p", {}, text)),
    ),
  );
  const room = currentPath().match(/^\/r\/(\w+)/)?.[1];
  const practice = linkButton(t("practice.title"), room ? `/practice#${room}` : "/practice");
  const intro = h("p", {}, t("rules.intro"));
  openSheet(
    t("rules.title"),
    intro,
    inPageLanguage(() => stillClover(clues, lying)),
    ...sections,
    practice,
  ).classList.add("stays");
}
