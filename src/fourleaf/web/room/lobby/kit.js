import { download } from "../../frame/download.js";
import { field, form, select } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { language, t } from "../../ui/i18n.js";
import { openSheet } from "../../ui/sheet.js";

const [WORDS_EACH, MOST_PLAYERS] = [20, 6];

/** @param {import("../seats/device.js").Device} device */
export function offerRoomKit(device) {
  const { settings, own_words: count = 0 } = device.view;
  const use = settings.own_use;
  offerKit(
    (query) => download("GET /api/rooms/{room}/kit.pdf", { ...device.asking, query }),
    count,
    use === "alone" ? "own" : "all",
    t(use === "off" ? "kit.words_deck" : "kit.words_all"),
  );
}

/**
 * @param {(query: Record<string, string>) => Promise<void>} save @param {number} count of own words
 * @param {"own" | "all"} usual @param {string} [mixedLabel]
 */
export function offerKit(save, count, usual, mixedLabel = t("kit.words_all")) {
  const players = Math.floor(count / WORDS_EACH);
  const enough = h("p", { role: "status" });
  const explain = () =>
    setText(
      enough,
      which.value === "own" && players < MOST_PLAYERS ? t("kit.enough_for", { players }) : "",
    );
  const which = select(
    [
      ["all", mixedLabel],
      ["own", t("kit.words_own")],
    ],
    explain,
  );
  which.value = players ? usual : "all";
  explain();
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
      () => save({ paper: paper.value, lang: language, words: which.value }),
      t("kit.download"),
      players > 0 && field(t("kit.words"), which, "inline"),
      enough,
      field(t("kit.paper"), paper, "inline"),
    ),
  );
}
