import { button, form, iconButton, workButton } from "./controls.js";
import { fill, h } from "./dom.js";
import { t } from "./i18n.js";
import { clearToast, placeNotices } from "./notices.js";
import { explain } from "./refusal.js";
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
  const isBackdrop = (/** @type {Event} */ { target }) => target === dialog && !isSettling();
  dialog.addEventListener("mousedown", (event) => isBackdrop(event) && close());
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
  const answer = (/** @type {string} */ given) => () => dialog.close(given);
  const choices = h("div", "row", button(no, answer("no")), button(yes, answer("yes"), "primary"));
  const dialog = openSheet(title, typeof text === "string" ? h("p", {}, text) : text, choices);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () =>
      resolve(dialog.returnValue ? dialog.returnValue === "yes" : unanswered),
    );
  });
}

/**
 * A button whose work is done only once the player has said yes to `text`.
 * @param {string} label @param {string} text @param {() => unknown} work @param {{yes?: string, kind?: string}} [options]
 */
export function askingButton(label, text, work, { yes = label, kind } = {}) {
  return workButton(label, async () => (await confirmed(label, text, yes)) && work(), kind);
}

/**
 * A sheet with one form, which closes once `save` has succeeded.
 * @param {string} title @param {string} label @param {() => Promise<unknown>} save
 * @param {...import("./dom.js").Child} fields
 */
export function formSheet(title, label, save, ...fields) {
  const submit = () => save().then(() => sheet.close());
  /** @type {HTMLDialogElement} */
  const sheet = openSheet(title, form(submit, label, ...fields));
  return sheet;
}

/**
 * A sheet that says that a bot is thinking, and then shows what came of it.
 * @param {string} title @param {() => Promise<import("./dom.js").Child[]>} ask @param {Node} [below]
 */
export function thinkingSheet(title, ask, below) {
  const body = h("div", { class: "stack", role: "status" }, t("bot.thinking"));
  ask()
    .catch((error) => [explain(error)])
    .then((parts) => fill(body, ...parts));
  return openSheet(title, body, below);
}

/** Shows a sentence in a sheet, for news that must not be missed as a toast can be. @param {string} title @param {string} text */
export function tellPlainly(title, text) {
  const ok = button(t("ok"), () => sheet.close(), "primary");
  const sheet = openSheet(title, h("p", {}, text), ok);
  sheet.classList.add("stays");
}
