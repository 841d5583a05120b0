import { clueAndPair } from "../board/describe.js";
import { FOUR } from "../board/geometry.js";
import { stillClover } from "../board/still.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { openSheet } from "../ui/sheet.js";

const MAX_NOTE = 80;
const SAVE_AFTER_MS = 400; // the board may be scored at any moment, so nothing waits for a button

/** @param {string[][]} lying @param {string[]} clues @param {string[]} notes @param {(notes: string[]) => unknown} save */
export function notesSheet(lying, clues, notes, save) {
  let timer = 0;
  const manner = { maxlength: MAX_NOTE, autocomplete: "off", dir: "auto", oninput: saveSoon };
  const placeholder = t("note.placeholder");
  const inputs = FOUR.map((side) => h("input", { value: notes[side], placeholder, ...manner }));
  const saveNow = () => (clearTimeout(timer), (timer = 0), save(inputs.map(({ value }) => value)));

  function saveSoon() {
    clearTimeout(timer);
    timer = setTimeout(saveNow, SAVE_AFTER_MS);
  }

  const fields = inputs.map((input, side) =>
    h("label", "field", h("span", "pairs", ...clueAndPair(clues, lying, side)), input),
  );
  const sheet = openSheet(
    t("note.title"),
    h("p", "small", t("note.about")),
    ...fields,
    button(t("note.done"), () => sheet.close(), "primary"),
    stillClover(clues, lying),
  );
  sheet.addEventListener("close", () => timer && saveNow());
  return sheet;
}
