import { request } from "../../net/http.js";
import { button, field, form } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { AS_TYPED } from "../../ui/input.js";
import { Refusal, explain } from "../../ui/refusal.js";
import { closeSheets, openSheet } from "../../ui/sheet.js";

/** @typedef {{words: string[], remarks: {code: string, details: Record<string, string>}[], more: number}} Preview */

const MAX_BYTES = 1024 * 1024;
const WORDS_SHOWN = 300;

/** @param {import("../seats/device.js").Device} device */
export function askForWords(device) {
  const path = `/api/rooms/${device.code}/words`;
  const { token } = device.seatsThatCan("configure")[0] ?? device.active;
  const pasted = h("textarea", { rows: 6, ...AS_TYPED, spellcheck: "false" });
  const file = h("input", { type: "file" });

  async function preview() {
    const body = file.files?.[0] ?? new Blob([pasted.value]);
    file.value = ""; // so that the same file can be chosen again, once it is mended
    if (body.size > MAX_BYTES) throw new Refusal({ error: "file_too_large" });
    /** @type {Preview} */
    const found = await request(`${path}/preview`, { token, body, seconds: 60 });
    if (!found.words.length && !found.remarks.length) throw new Refusal({ error: "no_words" });
    showPreview(found, (use) =>
      request(`${path}?use=${use}`, { method: "PUT", token, body, seconds: 60 }),
    );
  }

  const asking = form(
    preview,
    t("deck.preview"),
    field(t("deck.paste"), pasted),
    field(t("deck.file"), file),
  );
  file.addEventListener("change", () => asking.querySelector("button")?.click());
  openSheet(t("deck.own"), asking);
}

/** @param {Preview} found @param {(use: string) => Promise<unknown>} adopt */
function showPreview({ words, remarks, more }, adopt) {
  const problem = h("p", { class: "problem", role: "alert" });
  const choose = (/** @type {string} */ use) => () =>
    adopt(use).then(
      () => closeSheets(),
      (error) => (problem.textContent = explain(error)),
    );
  const shown = [...words.slice(0, WORDS_SHOWN), ...(words.length > WORDS_SHOWN ? ["…"] : [])];
  const said = remarks.map(({ code, details }) => t(`remark.${code}`, details));
  if (more) said.push(t("remark.more", { count: more }));
  const title = t("deck.found", { count: words.length });
  openSheet(
    title,
    h(
      "ul",
      { class: "chips", tabindex: 0, "aria-label": title, translate: "no" },
      ...shown.map((word) => h("li", {}, word)),
    ),
    said.length > 0 &&
      h("ul", { class: "remarks small", tabindex: 0 }, ...said.map((text) => h("li", {}, text))),
    problem,
    button(t("deck.mix"), choose("mixed"), "primary"),
    button(t("deck.alone"), choose("alone")),
  );
}
