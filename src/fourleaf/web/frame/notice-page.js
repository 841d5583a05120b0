import { button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { logo, showPage } from "../ui/page.js";
import { explain } from "../ui/refusal.js";

/** A page with nothing on it but why the game can't be shown. @param {unknown} error @param {boolean} again @param {string} [label] of the button that tries again @param {Node} [more] */
export function showRefusal(error, again, label = t("join.again"), more) {
  showNotice(explain(error), again && button(label, () => location.reload(), "primary"), more);
}

/** @param {string} sentence @param {...import("../ui/dom.js").Child} more */
export function showNotice(sentence, ...more) {
  const parts = [logo("big-logo"), h("h1", {}, sentence), ...more, linkButton(t("home"), "/")];
  showPage(h("main", "column middle", ...parts));
}

/** @param {string} text */
export function showWait(text) {
  showPage(h("main", "column middle", logo("big-logo"), h("p", { role: "status" }, text)));
}
