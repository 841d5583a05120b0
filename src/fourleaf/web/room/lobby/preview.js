/** @import {Preview, WordsApi} from "./words-api.js" */
import { button } from "../../ui/controls.js";
import { fill, h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { explain } from "../../ui/refusal.js";
import { closeSheets, openSheet } from "../../ui/sheet.js";
import { offerKit } from "./kit.js";
import { tableChooser } from "./table-chooser.js";
import { wordEditor } from "./word-editor.js";

// The table shows these better than a sentence can.
const SHOWN_BY_THE_TABLE = ["column", "columns", "no_column", "packs", "sheet"];

/** A file's table and its words, before the room takes them. @param {WordsApi} api @param {Blob} file @param {Preview} first */
export function showPreview(api, file, first) {
  let [found, asked] = [first, 0];
  const table = tableChooser(async (packs) => {
    const turn = ++asked;
    sheet.wait(true);
    const answer = await api.preview(file, packs).catch((error) => ({ error }));
    if (turn !== asked) return;
    if ("words" in answer) found = answer;
    sheet.wait(false);
    show();
    if ("error" in answer) sheet.refuse(answer.error);
  });
  const [count, list] = [h("summary"), h("ul", "stack tight small")];
  const remarks = h("details", "tucked list-remarks", count, list);
  const sheet = wordsSheet(api, "deck.found", [table.element, remarks], {
    "deck.mix": (words) => api.adopt(words, "mixed"),
    "deck.alone": (words) => api.adopt(words, "alone"),
  });

  function show() {
    const switched = found.packs.map((pack) => pack.on && pack.header && pack.first_row);
    const said = found.remarks
      .filter(({ code, details }) => !(code === "heading" && switched.includes(details.text)))
      .filter(({ code }) => !SHOWN_BY_THE_TABLE.includes(code))
      .map(({ code, details }) => t(`remark.${code}`, details));
    setText(count, t("deck.notes", { count: said.length + found.more }));
    if (found.more) said.push(t("remark.more", { count: found.more }));
    fill(list, ...said.map((text) => h("li", {}, text)));
    remarks.hidden = !said.length;
    table.show(found.packs);
    sheet.show(found.words);
  }
  show();
  remarks.open = list.childElementCount <= 4;
}

/** The room's own list. @param {WordsApi} api @param {string[]} own @param {string} language */
export function showOwnList(api, own, language) {
  const choices = {
    "deck.keep": (/** @type {string[]} */ words) => api.adopt(words, undefined, language),
  };
  wordsSheet(api, "deck.own_count", [], choices).show(own);
}

/**
 * @param {WordsApi} api @param {string} title a message with a count @param {HTMLElement[]} above
 * @param {Record<string, (words: string[]) => Promise<unknown>>} choices by their labels
 */
function wordsSheet(api, title, above, choices) {
  let [reading, saving] = [false, false];
  const editor = wordEditor(api, update);
  const problem = h("p", { class: "problem", role: "alert" });
  const refuse = (/** @type {unknown} */ error) => setText(problem, explain(error));
  const buttons = Object.entries(choices).map(([label, adopt], at) => {
    const choose = async () => {
      if (saving) return;
      saving = true;
      await adopt(editor.words()).then(() => closeSheets(), refuse);
      saving = false;
    };
    return button(t(label), choose, at ? "" : "primary");
  });
  const printing = () => offerKit((query) => api.print(editor.words(), query));
  const print = button(t("deck.print"), printing, "quiet");
  const ways = h("div", "uses", h("div", "row", ...buttons), print);
  const dialog = openSheet(t(title, { count: 0 }), ...above, editor.element);
  dialog.classList.add("word-sheet");
  dialog.append(h("div", "sheet-foot", problem, ways));
  const heading = dialog.querySelector("h2");
  heading?.setAttribute("aria-live", "polite");

  function update() {
    const count = editor.words().length;
    if (heading) setText(heading, t(title, { count }));
    dialog.setAttribute("aria-label", t(title, { count }));
    ways.hidden = !count;
    for (const control of [...buttons, print]) control.disabled = reading;
    setText(problem, count ? "" : t("error.no_words"));
  }

  return {
    show: editor.show,
    refuse,
    /** While the file is read again, the words on show are not the ones asked for. @param {boolean} now */
    wait(now) {
      reading = now;
      update();
    },
  };
}
