import { field, form, select } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { language, t } from "../../ui/i18n.js";
import { Refusal } from "../../ui/refusal.js";
import { openSheet } from "../../ui/sheet.js";

/** @param {string} code */
export function offerKit(code) {
  const paper = select(
    [
      ["a4", "A4"],
      ["letter", "Letter"],
    ],
    () => {},
  );
  paper.value = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";

  // Fetched, not linked to, so that a refusal is a sentence here and not a page of JSON.
  async function download() {
    const url = `/api/rooms/${code}/kit.pdf?paper=${paper.value}&lang=${language}`;
    const response = await fetch(url).catch(() => null);
    if (!response?.ok) {
      throw new Refusal((await response?.json().catch(() => null)) ?? { error: "offline" });
    }
    const href = URL.createObjectURL(await response.blob());
    h("a", { href, download: "fourleaf-kit.pdf" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  openSheet(
    t("kit.button"),
    h("p", {}, t("kit.about")),
    form(download, t("kit.download"), field(t("kit.paper"), paper, "inline")),
  );
}
