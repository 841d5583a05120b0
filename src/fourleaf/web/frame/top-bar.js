import { address } from "../ui/addresses.js";
import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { logo } from "../ui/page.js";

/** The bar at the top of every page. @param {Node} middle @param {...import("../ui/dom.js").Child} buttons */
export function topBar(middle, ...buttons) {
  const home = h(
    "a",
    { class: "icon-button", href: address("/"), "aria-label": t("home") },
    logo(),
  );
  const rules = async () => (await import("./rules.js")).openRules();
  return h("header", "top", home, middle, iconButton("help", t("rules.title"), rules), ...buttons);
}
