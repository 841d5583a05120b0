import { button, iconButton } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { clearToast, placeNotices } from "./notices.js";
import { isSettling, settle } from "./settle.js";

/**
 * A dialog: a bottom sheet on a phone.
 * @param {string} title @param {...import("./dom.js").Child} content
 */
export function openSheet(title, ...content) {
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "sheet", "aria-label": title },
    h("div", "sheet-head", h("h2", {}, title), iconButton("close", t("close"), close)),
    h("div", { class: "sheet-body stack", tabindex: 0 }, ...content),
  );
  dialog.addEventListener(
    "mousedown",
    (event) => event.target === dialog && !isSettling() && close(),
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
    placeNotices();
    settle();
  });
  document.body.append(dialog);
  dialog.showModal();
  clearToast();
  settle();
  placeNotices();
  return dialog;
}

/** @param {string} [which] a selector */
export function closeSheets(which = "") {
  for (const dialog of document.querySelectorAll(`dialog[open]${which}`)) {
    /** @type {HTMLDialogElement} */ (dialog).close();
  }
}

/**
 * @param {string} title @param {string | Node} text @param {string} yes @param {string} [no]
 * @returns {Promise<boolean>}
 */
export function confirmed(title, text, yes, no = t("cancel")) {
  const choices = h(
    "div",
    "row",
    button(no, () => dialog.close()),
    button(yes, () => dialog.close("yes"), "primary"),
  );
  const dialog = openSheet(title, typeof text === "string" ? h("p", {}, text) : text, choices);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
