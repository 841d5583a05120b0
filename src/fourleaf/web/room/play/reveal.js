/** @import {Reveals, Shown} from "./reveals.js" */
import { coachButton } from "../../board/reveal/result.js";
import { stagedReveal } from "../../board/reveal/reveal.js";
import { boardPicture } from "../../frame/pictures.js";
import { pictureButton } from "../../frame/share-picture.js";
import { button } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { awaited } from "../seats/awaited.js";
import { applauseFor } from "./applause.js";
import { ownScore } from "./play-along.js";
import { playsIn } from "./reveals.js";
import { followScoredBoards } from "./scored-boards.js";

const LINGER_MS = 4000; // for which a watcher has the whole reveal, if the table lets them
const GRACE_MS = 1500; // in which the players say that they are still reading

/** @param {Reveals} reveals @param {Shown} shown @returns {import("../seats/device.js").Part} */
export function revealScreen(reveals, shown) {
  const { device } = reveals;
  const isOwn = device.isOwn(shown.board.player);
  const next = button("", () => reveals.leave(), "primary");
  const skip = button(t("reveal.skip"), () => reveals.skip(), "slim");
  const missed = t(isOwn ? "reveal.missed_own" : "reveal.missed");
  const [waiting, note] = [awaited(device), h("p", { class: "bar-note", role: "status" })];
  let [toldAt, leftAt] = [Infinity, Infinity];
  const { element, update } = stagedReveal(shown.board, {
    seen: shown.staged,
    banner: shown.missed ? h("div", "missed line", h("p", {}, missed), skip) : undefined,
    remarks: [ownScore(shown.board)],
    actions: [
      note,
      waiting.element,
      isOwn && coachButton(shown.board, device.view.language),
      !device.isScreen && pictureButton(() => boardPicture(shown.board)),
      next,
    ],
    applause: applauseFor(device, shown),
    onPoints() {
      shown.landed = true;
      queueMicrotask(() => device.changed()); // for the header's score
    },
    onEnd: () => (toldAt = performance.now()),
  });
  const follow = followScoredBoards(device, shown.game, (boards) =>
    update((shown.board = boards[shown.index] ?? shown.board)),
  );
  if (!playsIn(device.view)) setTimeout(followTable, 250);

  /** A TV stays while most are reading. Any other watcher has the whole reveal. */
  function followTable() {
    if (reveals.current !== shown) return;
    const [now, { players, phase }] = [performance.now(), device.view];
    const people = players.filter(({ bot, here, status }) => !bot && here && status === "playing");
    const mostRead = 2 * people.filter((player) => player.looking_back).length > people.length;
    if (!reveals.live) leftAt = Math.min(leftAt, now);
    const followsMost = device.isScreen && phase === "guessing";
    const stays = followsMost ? mostRead || now - leftAt < GRACE_MS : now - toldAt < LINGER_MS;
    if (reveals.live || stays || document.querySelector("dialog[open]"))
      setTimeout(followTable, 250);
    else reveals.leave();
  }

  return {
    element,
    update(view) {
      const { can, boards, game, phase } = view;
      update(shown.board);
      if (!reveals.live) follow(view);
      skip.hidden = !reveals.queued;
      next.hidden = device.isScreen || (reveals.live && !can.includes("next"));
      const why = waiting.update(view);
      waiting.element.hidden ||= !reveals.live || !next.hidden;
      setText(note, reveals.live && next.hidden && !device.isScreen ? why : "");
      const onward = shown.index + 1 === boards ? "reveal.finish" : "reveal.next";
      setText(next, t(game === shown.game && phase !== "lobby" ? onward : "reveal.rejoin"));
    },
  };
}
