/** @import {Child} from "../ui/dom.js" */
import { address } from "../ui/addresses.js";
import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { arriveAt, logo, showPage } from "../ui/page.js";

/** The bar at the top of every page. @param {Node} middle @param {...Child} buttons */
export function topBar(middle, ...buttons) {
  const home = { class: "icon-button", href: address("/"), "aria-label": t("home") };
  const rules = async () => (await import("./rules.js")).openRules();
  const help = iconButton("help", t("rules.title"), rules);
  return h("header", "top", h("a", home, logo()), middle, help, ...buttons);
}

/**
 * Shows a page with a title in its top bar. Gives the function that puts a screen under that.
 * @param {string} title @param {Child} [subtitle] @param {Child} [corner] goes in the top bar
 */
export function titledPage(title, subtitle, corner) {
  const main = h("main");
  const titles = h("p", "title", h("b", {}, title), h("span", "small", subtitle));
  showPage(topBar(titles, corner), h("div", "room", main));
  document.title = `${title} · Fourleaf`;
  return (/** @type {Node} */ screen) => (main.replaceChildren(screen), arriveAt(main));
}
