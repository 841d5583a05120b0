/** @import {Device} from "../seats/device.js" */
import { field, form } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { AS_TYPED } from "../../ui/input.js";
import { Refusal, refusedWith } from "../../ui/refusal.js";
import { openSheet } from "../../ui/sheet.js";
import { wordsApi } from "./words-api.js";
import { showOwnList, showPreview } from "./preview.js";

const MAX_BYTES = 1024 * 1024;

/** @param {Device} device */
export function askForWords(device) {
  const api = wordsApi(device);
  const pasted = h("textarea", { rows: 6, ...AS_TYPED, spellcheck: "false" });
  const file = h("input", { type: "file" });

  async function preview() {
    const chosen = file.files?.[0] ?? new Blob([pasted.value]);
    file.value = ""; // so that the same file can be chosen again, once it is mended
    if (chosen.size > MAX_BYTES) throw new Refusal({ error: "file_too_large" });
    try {
      const found = await api.preview(chosen);
      if (!found.packs.length && !found.remarks.length) throw new Refusal({ error: "no_words" });
      if (sheet.open) showPreview(api, chosen, found);
    } catch (error) {
      if (!(chosen instanceof File && refusedWith(error, "bad_encoding"))) throw error;
      const empty = await api.preview(new Blob()); // which has the encodings to choose from
      if (sheet.open) showPreview(api, chosen, empty, error);
    }
  }

  const asking = form(
    preview,
    t("deck.preview"),
    field(t("deck.paste"), pasted),
    field(t("deck.file"), file),
  );
  file.addEventListener("change", () => asking.querySelector("button")?.click());
  const sheet = openSheet(t("deck.own"), asking);
}

/** @param {Device} device */
export async function editWords(device) {
  const api = wordsApi(device);
  showOwnList(api, await api.own());
}
