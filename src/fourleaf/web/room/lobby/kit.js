import { download } from "../../frame/download.js";
import { field, form, select } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { language, t } from "../../ui/i18n.js";
import { openSheet } from "../../ui/sheet.js";

const FEWEST_WORDS = 20;

/** @param {import("../seats/device.js").Device} device */
export function offerRoomKit(device) {
  const { settings, own_words: count = 0 } = device.view;
  const use = settings.own_use;
  const which = select(
    [
      ["all", t(use === "off" ? "kit.words_deck" : "kit.words_all")],
      ["own", t("kit.words_own")],
    ],
    () => {},
  );
  const choice = field(t("kit.words"), which, "inline");
  choice.hidden = count < FEWEST_WORDS || use === "alone";
  const path = `/api/rooms/${device.code}/kit.pdf`;
  offerKit((query) => download(`${path}?${query}&words=${which.value}`), choice);
}

/** @param {(query: string) => Promise<void>} save @param {...HTMLElement} fields */
export function offerKit(save, ...fields) {
  const paper = select(
    [
      ["a4", "A4"],
      ["letter", "Letter"],
    ],
    () => {},
  );
  paper.value = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";

  openSheet(
    t("kit.button"),
    h("p", {}, t("kit.about")),
    form(
      () => save(`paper=${paper.value}&lang=${language}`),
      t("kit.download"),
      ...fields,
      field(t("kit.paper"), paper, "inline"),
    ),
  );
}
