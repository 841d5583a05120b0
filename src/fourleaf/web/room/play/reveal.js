/** @import {Reveals, Shown} from "./reveals.js" */
import { coachButton } from "../../board/reveal/result.js";
import { stagedReveal } from "../../board/reveal/reveal.js";
import { boardPicture } from "../../frame/pictures.js";
import { pictureButton } from "../../frame/share-picture.js";
import { button } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { applauseFor } from "./applause.js";
import { ownScore } from "./play-along.js";
import { playsIn } from "./reveals.js";
import { listenForApplause, scoredBoards } from "./scored-boards.js";

/** How long a watcher has the whole reveal, at least, before they follow the table. */
const LINGER_MS = 4000;

/** @param {Reveals} reveals @param {Shown} shown @returns {import("../seats/device.js").Part} */
export function revealScreen(reveals, shown) {
  const { device } = reveals;
  const watching = !playsIn(device.view);
  const next = button("", () => reveals.leave(), "primary");
  const skip = button(t("reveal.skip"), () => reveals.skip(), "slim");
  const missed = t(reveals.wroteHere(shown.board) ? "reveal.missed_own" : "reveal.missed");
  const { element, update } = stagedReveal(shown.board, {
    seen: shown.staged,
    banner: shown.missed ? h("div", "missed", h("p", {}, missed), skip) : undefined,
    remarks: [ownScore(shown.board)],
    actions: [
      coachButton(shown.board, device.view.language),
      pictureButton(() => boardPicture(shown.board)),
      next,
    ],
    applause: applauseFor(device, shown, countApplause),
    onPoints() {
      shown.landed = true;
      queueMicrotask(() => device.changed()); // for the header's score
    },
    onEnd: () => watching && setTimeout(followTable, LINGER_MS),
  });
  listenForApplause(element, countApplause);

  async function countApplause() {
    if (reveals.live || device.view.game !== shown.game) return;
    shown.board = (await scoredBoards(device.code, shown.game))?.[shown.index] ?? shown.board;
    update(shown.board.applause);
  }

  function followTable() {
    if (reveals.current !== shown) return;
    if (reveals.live || document.querySelector("dialog[open]")) setTimeout(followTable, 250);
    else reveals.leave();
  }

  return {
    element,
    update({ can, boards, game, phase }) {
      update(shown.board.applause);
      skip.hidden = !reveals.queued;
      next.hidden = reveals.live && !can.includes("next");
      const onward = shown.index + 1 === boards ? "reveal.finish" : "reveal.next";
      setText(next, t(game === shown.game && phase !== "lobby" ? onward : "reveal.rejoin"));
    },
  };
}
