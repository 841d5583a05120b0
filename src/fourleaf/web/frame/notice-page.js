import { button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { logo, showPage } from "../ui/page.js";
import { explain } from "../ui/refusal.js";

/** A page with nothing on it but why the game can't be shown. @param {unknown} error @param {boolean} again @param {string} [label] of the button that tries again */
export function showRefusal(error, again, label = t("join.again")) {
  showPage(
    h(
      "main",
      "column middle",
      logo("big-logo"),
      h("h1", {}, explain(error)),
      again && button(label, () => location.reload(), "primary"),
      linkButton(t("home"), "/"),
    ),
  );
}

/** @param {string} text */
export function showWait(text) {
  showPage(h("main", "column middle", logo("big-logo"), h("p", { role: "status" }, text)));
}
