/** @import {Own, View} from "../../net/protocol.js" */
import { writer } from "../../board/writing/writer.js";
import { recall, remember } from "../../memory/storage.js";
import { button, workButton } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { dotted, t } from "../../ui/i18n.js";
import { openSheet } from "../../ui/sheet.js";
import { marked } from "../../ui/words.js";
import { openNotes } from "./notes.js";

const DRAFT_DELAY_MS = 300;

/** @param {import("../seats/device.js").Device} device @param {View} first @returns {import("../seats/device.js").Part} */
export function writingScreen(device, first) {
  const seat = device.active;
  const { cards, board, clues: stored } = /** @type {Own} */ (first.own);
  // Typing that the server has not yet stored is kept in the browser, for a reload while offline.
  const memoryKey = `draft:${device.code}:${first.you}`;
  const kept = recall(memoryKey);
  let unsaved = kept?.cards === `${cards}`;
  let [timer, saving] = [0, false];

  /** @param {string[]} clues */
  async function save(clues) {
    clearTimeout(timer);
    saving = true;
    await seat.send({ type: "draft", clues, board }).finally(() => (saving = false));
    unsaved = `${clues}` !== `${clover.clues}`;
    if (unsaved) saveSoon();
    else remember(memoryKey, null);
    return seat.view.own?.rulings ?? [];
  }

  function saveSoon() {
    clearTimeout(timer);
    const tryAgain = () => element.isConnected && setTimeout(saveSoon, 2000);
    timer = setTimeout(() => saving || save(clover.clues).catch(tryAgain), DRAFT_DELAY_MS);
  }

  function onType() {
    unsaved = true;
    remember(memoryKey, { cards: `${cards}`, clues: clover.clues });
    saveSoon();
  }

  const advice = h("p", "small advice");
  const swap = button(t("swap.title"), offerSwap, "quiet");

  function offerSwap() {
    const choices = cards.map((words, slot) =>
      workButton(dotted(...words.map(marked)), async () => {
        await save(clover.clues);
        await seat.send({ type: "swap", slot, board });
      }),
    );
    openSheet(t("swap.title"), h("p", {}, t("swap.text")), ...choices);
  }

  /** @type {import("../../board/writing/writer.js").Writing} */
  const writing = {
    onType,
    rule: save,
    submit: (clues, keep) => seat.send({ type: "write", clues, keep, board }),
    openNotes: () => seat.view.own && openNotes(seat, seat.view.own, clover.clues),
  };
  const begun = unsaved ? kept.clues : stored;
  const { element, clover, showRulings } = writer(cards, begun, writing, advice, swap);
  if (unsaved) saveSoon();

  return {
    element,
    update({ own, phase, points, can }) {
      if (!own) return;
      swap.hidden = !can.includes("swap");
      const usual = board ? "write.second_board" : "write.advice";
      const key = phase !== "writing" ? "write.late" : points?.length ? "stall.last" : usual;
      setText(advice, t(key));
      own.clues.forEach((clue, side) => {
        // This player has typed it on another device.
        if (!unsaved && clue !== clover.clues[side]) clover.inputs[side].value = clue;
      });
      showRulings(own.clues, own.rulings);
    },
  };
}
