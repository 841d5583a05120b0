import { button, field, iconButton } from "../../ui/controls.js";
import { h, redraw } from "../../ui/dom.js";
import { listOf, t } from "../../ui/i18n.js";
import { AS_TYPED } from "../../ui/input.js";
import { Refusal } from "../../ui/refusal.js";
import { settle } from "../../ui/settle.js";
import { formSheet } from "../../ui/sheet.js";

const PAGE = 100;
const EASY_TO_SCAN = 30;

/**
 * A list's words, to be struck, mended or added to. Changes outlast a change of column.
 * @param {import("./words-api.js").WordsApi} api @param {() => void} onChange
 */
export function wordEditor(api, onChange) {
  /** @type {string[]} */
  let found = [];
  /** @type {string[]} */
  const added = [];
  /** @type {Map<string, string>} by the word as it was found */
  const mended = new Map();
  /** @type {Set<string>} likewise */
  const struck = new Set();
  let shown = PAGE;

  const all = () => [...new Set([...found, ...added])];
  const spelling = (/** @type {string} */ word) => mended.get(word) ?? word;
  const standing = () => all().filter((word) => !struck.has(word));
  const kept = () => [...new Set(standing().map(spelling))];

  const how = h("p", "small", t("deck.how_to_mend"));
  const seek = t("deck.find");
  const search = h("input", {
    type: "search",
    "aria-label": seek,
    placeholder: seek,
    ...AS_TYPED,
    oninput: draw,
  });
  const list = h("ul", { class: "chips", translate: "no" });
  const more = button(t("deck.show_more"), () => {
    shown += 5 * PAGE;
    draw();
  });
  const add = button(t("deck.add"), () =>
    ask(t("deck.add"), "", (typed) => {
      const known = new Set(kept().map((word) => word.toLocaleLowerCase()));
      const isKnown = (/** @type {string} */ word) => known.has(word.toLocaleLowerCase());
      if (typed.every(isKnown))
        throw new Refusal({ error: "word_is_there", details: { word: listOf(typed) } });
      for (const word of typed.filter((one) => !isKnown(one))) {
        if (spelling(word) === word) struck.delete(word);
        else mended.delete(word);
        added.push(word);
      }
    }),
  );

  /** @param {string} title @param {string} value @param {(words: string[]) => void} keep */
  function ask(title, value, keep) {
    const manner = { class: "a-word", maxlength: 200, dir: "auto", autofocus: true, ...AS_TYPED };
    const input = h("input", { value, ...manner });
    const save = async () => {
      const words = await api.keywords(input.value, !value);
      if (!sheet.open) return;
      keep(words);
      sheet.close(); // first, so that the focus is back on its word when the list is drawn again
      edited();
    };
    const sheet = formSheet(title, t("deck.keep"), save, field(t("deck.word"), input));
  }

  /** @param {string} original @param {number} at */
  function chip(original, at) {
    const [word, out] = [spelling(original), struck.has(original)];
    const name = t("deck.mend", { word });
    const mend = () =>
      ask(name, word, ([typed]) => {
        mended.set(original, typed);
        struck.delete(original);
      });
    const strike = () => {
      if (!struck.delete(original)) struck.add(original);
      settle(); // its cross is now the button that puts it back
      edited();
    };
    const names = { "aria-label": name, "data-key": `mend-${at}`, dir: "auto" };
    const label = t(out ? "deck.restore" : "deck.strike", { word });
    const cross = iconButton(out ? "back" : "close", label, strike, `strike-${at}`);
    const spelt = h("button", { type: "button", onclick: mend, ...names }, word);
    return h("li", { class: out && "struck" }, spelt, cross);
  }

  function draw() {
    const words = all();
    search.hidden = words.length <= EASY_TO_SCAN;
    const sought = search.hidden ? "" : search.value.trim().toLowerCase();
    const matching = words.filter((word) => spelling(word).toLowerCase().includes(sought));
    // What was just added stays in sight, however long the list.
    const page = matching.filter((word, at) => at < shown || added.includes(word));
    const state = page.map((word) => [word, spelling(word), struck.has(word)]);
    redraw(list, state, () => page.map(chip));
    more.hidden = page.length === matching.length;
    how.hidden = !words.length;
  }

  function changed() {
    draw();
    onChange();
  }

  /** Its sheet now asks before it closes. */
  function edited() {
    list.closest("dialog")?.setAttribute("data-typed", "");
    changed();
  }

  return {
    element: h("div", "stack tight", how, search, list, more, add),
    words: kept,
    /** @param {string[]} words */
    show(words) {
      found = words;
      changed();
    },
  };
}
