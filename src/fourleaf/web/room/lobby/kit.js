import { download } from "../../frame/download.js";
import { field, form, select } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { language, t } from "../../ui/i18n.js";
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

  const save = () => download(`/api/rooms/${code}/kit.pdf?paper=${paper.value}&lang=${language}`);
  openSheet(
    t("kit.button"),
    h("p", {}, t("kit.about")),
    form(save, t("kit.download"), field(t("kit.paper"), paper, "inline")),
  );
}
