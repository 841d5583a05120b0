import { button, iconButton } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { clearToast, placeNotices } from "./notices.js";
import { isSettling, settle } from "./settle.js";

const TYPED_IN = "textarea, input[type=number], input.a-word";
const UNSAVED = "[data-typed]";

/**
 * A dialog: a bottom sheet on a phone. Once something is typed in it, it asks before it closes.
 * @param {string} title @param {...import("./dom.js").Child} content
 */
export function openSheet(title, ...content) {
  async function close() {
    const [title, yes, no] = [t("discard.title"), t("discard.yes"), t("discard.no")];
    if (!dialog.matches(UNSAVED) || !(await confirmed(title, t("discard.text"), no, yes, true))) {
      dialog.close();
    }
  }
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
  dialog.addEventListener("cancel", (event) => {
    if (event.target !== dialog) return; // a file chooser was cancelled, not the sheet
    event.preventDefault();
    close();
  });
  dialog.addEventListener("input", ({ target }) => {
    if (target instanceof Element && target.matches(TYPED_IN)) dialog.dataset.typed = "";
  });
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

/** Closes the sheets that are safe to lose, at a change of screen that the player did not ask for. */
export function closePassingSheets() {
  closeSheets(`:not(.stays):not(${UNSAVED})`);
}

/**
 * Asks a question in a sheet, and gives whether the main button was pressed.
 * @param {string} title @param {string | Node} text @param {string} yes @param {string} [no]
 * @param {boolean | null} [unanswered] what closing the sheet means
 * @returns {Promise<boolean | null>}
 */
export function confirmed(title, text, yes, no = t("cancel"), unanswered = false) {
  const choices = h(
    "div",
    "row",
    button(no, () => dialog.close("no")),
    button(yes, () => dialog.close("yes"), "primary"),
  );
  const dialog = openSheet(title, typeof text === "string" ? h("p", {}, text) : text, choices);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () =>
      resolve(dialog.returnValue ? dialog.returnValue === "yes" : unanswered),
    );
  });
}

/** Shows a sentence in a sheet, for news that must not be missed as a toast can be. @param {string} title @param {string} text */
export function tellPlainly(title, text) {
  const sheet = openSheet(
    title,
    h("p", {}, text),
    button(t("ok"), () => sheet.close(), "primary"),
  );
  sheet.classList.add("stays");
}
