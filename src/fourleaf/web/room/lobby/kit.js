import { download } from "../../frame/download.js";
import { choice, form } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { language, t } from "../../ui/i18n.js";
import { openSheet } from "../../ui/sheet.js";

const [WORDS_EACH, MOST_PLAYERS] = [20, 6];
const PAPERS = Object.entries({ a4: "A4", letter: "Letter" });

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
  const isShort = players < MOST_PLAYERS;
  function explain() {
    setText(enough, which.value() === "own" && isShort ? t("kit.enough_for", { players }) : "");
  }
  const which = choice(t("kit.words"), explain, "inline");
  const paper = choice(t("kit.paper"), () => {}, "inline");
  which.show(Object.entries({ all: mixedLabel, own: t("kit.words_own") }), players ? usual : "all");
  paper.show(PAPERS, /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4");
  explain();
  const submit = () =>
    save({ paper: `${paper.value()}`, lang: language, words: `${which.value()}` });
  const asking = form(
    submit,
    t("kit.download"),
    players > 0 && which.element,
    enough,
    paper.element,
  );
  openSheet(t("kit.button"), h("p", {}, t("kit.about")), asking);
}
