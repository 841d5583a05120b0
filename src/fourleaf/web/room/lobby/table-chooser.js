/** @import {PackView as Pack, Reading} from "../../net/protocol.js" */
import { fill, focus, h } from "../../ui/dom.js";
import { dotted, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";

/** @typedef {{on: boolean, columns?: number[], header?: boolean, reading?: string}} Choice What is left out is guessed. */

/**
 * A file's packs, columns and first rows, each with its switch.
 * @param {(packs: string[]) => void} onChange is given the `pack` parameters to read it with
 */
export function tableChooser(onChange) {
  const element = h("div", "stack tight");
  /** @type {Choice[]} as the switches stand */
  let choices = [];

  /** @type {Reading[][]} by pack, from the first reply that had any: a chosen reading has no others */
  const readings = [];
  let showsColumns = false;

  /** Where two readings are likely, it asks, with each one's first words. @param {number} at */
  function question(at) {
    const options = readings[at].map(({ pack, words }, index) => {
      const checked =
        (choices[at].reading ?? readings[at][0].pack) === pack && !choices[at].columns;
      const onchange = () => ((choices[at] = { on: true, reading: pack }), changed());
      const radio = h("input", { type: "radio", name: `reading-${at}`, checked, onchange });
      radio.dataset.key = `reading-${at}-${index}`;
      return tickBox(radio, h("span", { dir: "auto", translate: "no" }, `${words.join(", ")}…`));
    });
    return h("fieldset", "readings", h("legend", {}, t("deck.which")), ...options);
  }

  function changed() {
    const packs = choices.flatMap(({ on, columns, header, reading }, at) => {
      if (on && reading && !columns && header === undefined) return [reading];
      const firstRow = header === undefined ? "" : header ? ":headings" : ":words";
      return on ? [`${at + 1}:${columns ?? "auto"}${firstRow}`] : [];
    });
    onChange(packs.length ? packs : ["none"]);
  }

  /** @param {string} key @param {string} label @param {boolean} on @param {(on: boolean) => void} set */
  function tick(key, label, on, set) {
    const box = h("input", { type: "checkbox", checked: on, "data-key": key });
    box.addEventListener("change", () => (set(box.checked), changed()));
    return tickBox(box, h("span", { dir: "auto" }, label));
  }

  /** @param {Pack} pack @param {number} at */
  function table({ columns }, at) {
    const ticked = () => choices[at].columns ?? ticksOf(columns);
    // On its side, so that a phone shows every column of a form without scrolling across.
    const rows = columns.map(({ number, heading, cells, on }) => {
      const box = tick(`${at}-${number}`, heading || t("deck.column", { number }), on, (now) => {
        choices[at].columns = [...ticked().filter((n) => n !== number), ...(now ? [number] : [])];
      });
      const sample = h("td", { dir: "auto" }, dotted(...cells));
      return h("tr", { class: on && "on" }, h("th", { scope: "row" }, box), sample);
    });
    return h("table", { translate: "no" }, h("tbody", {}, ...rows));
  }

  /** @param {Pack} pack @param {number} at @param {boolean} several */
  function details(pack, at, several) {
    const { columns, first_row: text } = pack;
    const asks = readings[at]?.length > 1;
    if (!pack.on || !(columns.length || text || asks)) return [];
    const firstRow = (/** @type {boolean} */ now) => {
      choices[at].header = now;
      // Without its headings, the same columns may no longer be the likely ones.
      if (columns.length) choices[at].columns ??= ticksOf(columns);
    };
    const switches = [
      columns.length > 0 && h("p", "small", t("deck.columns")),
      columns.length > 0 && table(pack, at),
      text &&
        tick(`${at}-first`, t("deck.first_row", { text: brief(text) }), pack.header, firstRow),
    ];
    const ontoggle = (/** @type {Event} */ { target }) =>
      (showsColumns = Reflect.get(target ?? {}, "open"));
    const summary = h("summary", {}, t("deck.other_columns"));
    const tucked = () =>
      h("details", { class: "tucked", open: showsColumns, ontoggle }, summary, ...switches);
    return [
      several && h("h3", {}, nameOf(pack, at)),
      ...(asks ? [question(at), switches.some(Boolean) && tucked()] : switches),
    ];
  }

  return {
    element,
    /** In another encoding, the file is another table. */
    forget() {
      choices.length = readings.length = 0;
    },
    /** Also puts the switches back, after a request that failed. @param {Pack[]} packs */
    show(packs) {
      choices = packs.map((pack, at) => agreeing(choices[at], pack));
      packs.forEach((pack, at) => readings[at]?.length > 1 || (readings[at] = pack.readings));
      const key = element.querySelector(":focus")?.getAttribute("data-key");
      const several = packs.length > 1;
      const switches = packs.map((pack, at) =>
        tick(`${at}`, nameOf(pack, at), pack.on, (now) => (choices[at].on = now)),
      );
      fill(
        element,
        several && h("p", "small", t("deck.packs")),
        several && h("div", { class: "packs", translate: "no" }, ...switches),
        ...packs.flatMap((pack, at) => details(pack, at, several)),
      );
      if (key) focus(element.querySelector(`[data-key="${key}"]`));
    },
  };
}

/** @param {HTMLInputElement} input @param {Node} label */
function tickBox(input, label) {
  return h("label", "tick-box line", input, icon("tick"), label);
}

/** The numbers of the columns that are read. @param {Pack["columns"]} columns */
function ticksOf(columns) {
  return columns.filter(({ on }) => on).map(({ number }) => number);
}

/** A choice as the server last read the file. @param {Choice | undefined} choice @param {Pack} pack @returns {Choice} */
function agreeing(choice, { on, columns, header }) {
  if (!on) return { ...choice, on };
  return {
    on,
    reading: choice?.reading,
    columns: choice?.columns && columns.length ? ticksOf(columns) : undefined,
    header: choice?.header === undefined ? undefined : header,
  };
}

/** @param {Pack} pack @param {number} at */
function nameOf({ name, size }, at) {
  return `${name || t("deck.pack", { number: at + 1 })} (${size})`;
}

/** @param {string} text */
function brief(text) {
  const letters = [...text];
  return letters.length > 28 ? `${letters.slice(0, 24).join("")}…` : text;
}
