import { iconButton } from "./controls.js";
import { fill, focus, h } from "./dom.js";
import { t } from "./i18n.js";
import { clearToast, placeNotices } from "./notices.js";

/** @param {string} [kind] */
export function logo(kind = "logo") {
  return h("img", { class: kind, src: new URL("../icon.svg", import.meta.url).href, alt: "" });
}

/** The bar at the top of every page. @param {Node} middle @param {...Node} buttons */
export function topBar(middle, ...buttons) {
  const home = h("a", { class: "icon-button", href: "/", "aria-label": t("home") }, logo());
  const rules = async () => (await import("../screens/rules.js")).openRules();
  return h("header", "top", home, middle, iconButton("help", t("rules.title"), rules), ...buttons);
}

/** @param {...import("./dom.js").Child} parts */
export function showPage(...parts) {
  fill(document.body, h("div", "page", ...parts));
  placeNotices();
}

/** Starts a keyboard or a screen reader at the top of a new screen. @param {Element} screen */
export function arriveAt(screen) {
  const start = screen.querySelector("h1");
  start?.setAttribute("tabindex", "-1");
  clearToast();
  scrollTo(0, 0);
  if (!document.querySelector("dialog[open]")) focus(start);
}
