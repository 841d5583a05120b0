/** @import {Preview} from "../../net/protocol.js" */
/** @import {WordsApi} from "./words-api.js" */
import { button, choice } from "../../ui/controls.js";
import { fill, h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { explain, Refusal } from "../../ui/refusal.js";
import { closeSheets, confirmed, openSheet } from "../../ui/sheet.js";
import { oneAtATime } from "../../ui/timing.js";
import { labelledEncoding } from "./encodings.js";
import { offerKit } from "./kit.js";
import { tableChooser } from "./table-chooser.js";
import { wordEditor } from "./word-editor.js";

// The controls show these better than a sentence can.
const SHOWN_BY_CONTROLS = ["columns", "encoding", "no_column", "packs", "sheet", "too_many"];

/**
 * A file's table and its words, before the room takes them.
 * @param {WordsApi} api @param {Blob} file @param {Preview} first
 * @param {unknown} [unreadable] why it has no words until an encoding is chosen
 */
export function showPreview(api, file, first, unreadable) {
  let [found, asked] = [first, 0];
  /** @type {{pack?: string[], encoding?: string}} what `found` was read with */
  let query = {};

  /** @param {typeof query} changes */
  async function readAgain(changes) {
    const [turn, wanted] = [++asked, { ...query, ...changes }];
    sheet.wait(true);
    const answer = await api.preview(file, wanted).catch((error) => ({ error }));
    if (turn !== asked) return;
    if ("words" in answer) [found, query] = [answer, wanted];
    if ("words" in answer && changes.encoding) table.forget();
    sheet.wait(false);
    show();
    if ("error" in answer) sheet.refuse(answer.error);
  }

  /** @param {string[]} words @param {string} use */
  async function adopt(words, use) {
    const count = api.count();
    const [title, text] = [t("deck.own_count", { count }), t("deck.add_or_replace")];
    const adds =
      count > 0 && (await confirmed(title, text, t("deck.add_to"), t("deck.replace"), null));
    if (adds === null) return;
    const had = adds ? await api.own() : { words: [], language: undefined };
    await api.adopt([...had.words, ...words], use, had.language);
    closeSheets();
  }

  const table = tableChooser((pack) => readAgain({ pack }));
  const recode = (/** @type {string} */ encoding) => readAgain({ encoding, pack: undefined });
  const letters = choice(t("deck.encoding"), recode);
  letters.element.hidden = !first.encoding && !unreadable;
  const [count, list] = [h("summary"), h("ul", "stack tight small")];
  const remarks = h("details", "tucked", count, list);
  const sheet = wordsSheet(api, "deck.found", [letters.element, table.element, remarks], {
    "deck.mix": (words) => adopt(words, "mixed"),
    "deck.alone": (words) => adopt(words, "alone"),
  });

  function show() {
    const switched = found.packs.map((pack) => pack.on && pack.header && pack.first_row);
    const said = found.remarks
      .filter(({ code, details }) => !(code === "heading" && switched.includes(`${details.text}`)))
      .filter(({ code }) => !SHOWN_BY_CONTROLS.includes(code))
      .map(({ code, details }) => t(`remark.${code}`, details));
    setText(count, t("deck.notes", { count: said.length + found.more }));
    if (found.more) said.push(t("remark.more", { count: found.more }));
    fill(list, ...said.map((text) => h("li", {}, text)));
    remarks.hidden = !said.length;
    letters.show(first.encodings.map(labelledEncoding), query.encoding ?? first.encoding ?? "");
    table.show(found.packs);
    sheet.show(found.words);
    const tooMany = found.remarks.find(({ code }) => code === "too_many");
    if (tooMany) sheet.say(t("remark.too_many", tooMany.details));
  }
  show();
  if (unreadable) sheet.refuse(unreadable);
  remarks.open = list.childElementCount <= 4;
}

/** The room's own list. @param {WordsApi} api @param {{words: string[], language?: string}} read */
export function showOwnList(api, read) {
  /** Another tab may have saved meanwhile. This one's changes are then shown on top of that. @param {string[]} words */
  async function save(words) {
    const [before, now] = [read, await api.own()];
    read = now;
    if (`${now.words}` !== `${before.words}`) {
      sheet.show(now.words);
      throw new Refusal({ error: "words_changed" });
    }
    await api.adopt(words, undefined, now.language);
    closeSheets();
  }
  const sheet = wordsSheet(api, "deck.own_count", [], { "deck.keep": save }, true);
  sheet.show(read.words);
}

/**
 * @param {WordsApi} api @param {string} title a message with a count @param {HTMLElement[]} above
 * @param {Record<string, (words: string[]) => Promise<unknown>>} choices by their labels
 * @param {boolean} [mayBeEmpty] whether saving no words clears the room's list
 */
function wordsSheet(api, title, above, choices, mayBeEmpty = false) {
  let reading = false;
  const editor = wordEditor(api, update);
  const problem = h("p", { class: "problem", role: "alert" });
  const refuse = (/** @type {unknown} */ error) => setText(problem, explain(error));
  const save = oneAtATime((/** @type {string} */ label) =>
    choices[label](editor.words()).catch(refuse),
  );
  const buttons = Object.keys(choices).map((label, at) =>
    button(t(label), () => save(label), at ? "" : "primary"),
  );
  const printing = () =>
    offerKit((query) => api.print(editor.words(), query), editor.words().length, "own");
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
    ways.hidden = !count && !mayBeEmpty;
    print.hidden = !count;
    for (const control of [...buttons, print]) control.disabled = reading;
    setText(problem, count ? "" : t(mayBeEmpty ? "deck.will_clear" : "error.no_words"));
  }

  return {
    show: editor.show,
    refuse,
    say: (/** @type {string} */ text) => setText(problem, text),
    /** While the file is read again, the words on show are not the ones asked for. @param {boolean} now */
    wait(now) {
      reading = now;
      update();
    },
  };
}
