/** @import {Own, View} from "../net/protocol.js" */
import { Slate } from "../board/slate.js";
import { h, setText } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { recall, remember } from "../ui/memory.js";
import { handInButton } from "./hand-in.js";

const DRAFT_DELAY_MS = 300;

/** @param {import("../net/device.js").Device} device @param {View} first @returns {import("./room.js").Part} */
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
    unsaved = `${clues}` !== `${slate.clues}`;
    if (unsaved) saveSoon();
    else remember(memoryKey, null);
    return seat.view.own?.rulings ?? [];
  }

  function saveSoon() {
    clearTimeout(timer);
    const tryAgain = () => element.isConnected && setTimeout(saveSoon, 2000);
    timer = setTimeout(() => saving || save(slate.clues).catch(tryAgain), DRAFT_DELAY_MS);
  }

  function onType() {
    unsaved = true;
    remember(memoryKey, { cards: `${cards}`, clues: slate.clues });
    done.relabel();
    saveSoon();
  }

  /** @type {ReturnType<typeof handInButton>} */
  const done = handInButton(
    () => slate,
    save,
    (clues, keep) => seat.send({ type: "write", clues, keep, board }),
  );
  const slate = new Slate(cards, unsaved ? kept.clues : stored, { onType, onEnter: done.press });
  const advice = h("p", "small advice");
  const element = h("div", "screen writing", slate.element, advice, h("div", "bar", done.element));
  element.addEventListener("focusin", done.relabel);
  if (unsaved) saveSoon();

  return {
    element,
    update({ own, phase }) {
      if (!own) return;
      const usual = board ? "write.second_board" : "write.advice";
      setText(advice, t(phase === "writing" ? usual : "write.late"));
      own.clues.forEach((clue, side) => {
        // This player has typed it on another device.
        if (!unsaved && clue !== slate.clues[side]) slate.inputs[side].value = clue;
      });
      slate.showRulings(own.clues, own.rulings);
      done.relabel();
    },
  };
}
