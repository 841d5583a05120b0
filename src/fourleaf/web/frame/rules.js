import { currentPath } from "../ui/addresses.js";
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { openSheet } from "../ui/sheet.js";
import { sampleClover } from "./sample.js";

const SECTIONS = ["write", "allowed", "guess", "score", "advice", "controls", "pinboard"];

export function openRules() {
  const sections = SECTIONS.map((name) => {
    const paragraphs = t(`rules.${name}`).split("\n");
    const heading = h("h3", {}, t(`rules.${name}_title`));
    return h("section", "stack tight", heading, ...paragraphs.map((text) => h("p", {}, text)));
  });
  const room = currentPath().match(/^\/r\/(\w+)/)?.[1];
  const practice = linkButton(t("practice.title"), room ? `/practice#${room}` : "/practice");
  const intro = h("p", {}, t("rules.intro"));
  openSheet(t("rules.title"), intro, sampleClover(), ...sections, practice).classList.add("stays");
}
