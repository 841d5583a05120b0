import { staticFile } from "./addresses.js";
import { fill, focus, h } from "./dom.js";
import { clearToast, placeNotices } from "./notices.js";
import { settle } from "./settle.js";

/** @param {string} [kind] */
export function logo(kind = "logo") {
  return h("img", { class: kind, src: staticFile("icon.svg"), alt: "" });
}

/** A page's whole content, in its middle and under the logo. @param {...import("./dom.js").Child} parts */
export function centred(...parts) {
  return h("main", "column middle", logo("big-logo"), ...parts);
}

/** @param {...import("./dom.js").Child} parts */
export function showPage(...parts) {
  fill(document.body, h("div", "page", ...parts));
  placeNotices();
  settle();
}

/** Starts a keyboard or a screen reader at the top of a new screen. @param {Element} screen */
export function arriveAt(screen) {
  const start = screen.querySelector("h1");
  start?.setAttribute("tabindex", "-1");
  clearToast();
  settle();
  scrollTo(0, 0);
  if (!document.querySelector("dialog[open]")) focus(start);
}
