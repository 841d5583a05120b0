import { button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { centred, showPage } from "../ui/page.js";
import { explain } from "../ui/refusal.js";

/** A page with nothing on it but why the game can't be shown. @param {unknown} error @param {boolean} again @param {string} [label] of the button that tries again @param {Node} [more] */
export function showRefusal(error, again, label = t("join.again"), more) {
  showNotice(explain(error), again && button(label, () => location.reload(), "primary"), more);
}

/** @param {string} sentence @param {...import("../ui/dom.js").Child} more */
export function showNotice(sentence, ...more) {
  showPage(centred(h("h1", {}, sentence), ...more, linkButton(t("home"), "/")));
}

/** @param {string} text */
export function showWait(text) {
  showPage(centred(h("p", { role: "status" }, text)));
}
