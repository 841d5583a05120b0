/** @import {Device, Seat} from "../seats/device.js" */
/** @import {Own, View} from "../../net/protocol.js" */
import { stillClover } from "../../board/still.js";
import { isCrowd, viewer } from "../../net/view.js";
import { button, workButton } from "../../ui/controls.js";
import { h, redraw, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { complain } from "../../ui/notices.js";
import { arriveAt } from "../../ui/page.js";
import { refusedWith } from "../../ui/refusal.js";
import { soloLanguage } from "../../ui/word-language.js";
import { setWordLanguage } from "../../ui/words.js";
import { awaited, progressOf } from "../seats/awaited.js";
import { roster } from "../seats/roster.js";
import { openNotes } from "./notes.js";
import { warmUp } from "./warm-up.js";

/** While others write. @param {Device} device @returns {import("../seats/device.js").Part} */
export function waitingScreen(device) {
  const people = roster(device, false);
  const [heading, standing, boards] = [h("h1"), h("p"), h("div", "stack")];
  const panel = h("div", "panel", people.element);
  const waiting = awaited(device);

  /** A board that has been handed in. On a shared device, it stays out of sight. @param {Seat} seat @param {Own} own */
  function written(seat, own) {
    const { name } = viewer(seat.view);
    const several = (seat.view.written?.length ?? 0) > 1;
    const label = device.shared ? t("wait.rewrite_for", { name }) : t("wait.rewrite");
    const rewrite = () =>
      seat
        .send({ type: "rewrite", board: own.board })
        .catch((error) => refusedWith(error, "stale", "not_written") || complain(error));
    const change =
      seat.view.can.includes("rewrite") &&
      button(device.shared && several ? `${label} (${own.board + 1})` : label, rewrite);
    if (device.shared) return change;
    const latest = () => seat.view.written?.find(({ board }) => board === own.board) ?? own;
    const noting = button(t("note.add"), () => openNotes(seat, latest(), own.clues));
    const buttons = h("div", "row", change, noting);
    return h("div", "stack tight", buttons, stillClover(own.clues, own.cards));
  }

  async function passTheTime() {
    const ours = setWordLanguage(soloLanguage);
    const restore = () => element.isConnected && setWordLanguage(ours);
    try {
      show(await warmUp(soloLanguage, () => (restore(), show(column))));
    } catch (error) {
      restore();
      throw error;
    }
  }

  /** @param {HTMLElement} screen */
  function show(screen) {
    element.replaceChildren(screen);
    arriveAt(screen);
  }

  const parts = [heading, standing, panel, workButton(t("warm_up.start"), passTheTime), boards];
  const column = h(
    "div",
    "screen waiting",
    h("div", "column", ...parts),
    h("div", "bar", waiting.element),
  );
  const element = h("div", "screen", column);

  return {
    element,
    update(view) {
      const why = waiting.update(view);
      setText(heading, (!isCrowd(view) && why) || t("tv.writing"));
      panel.hidden = isCrowd(view);
      if (!panel.hidden) people.update(view);
      setText(standing, progressOf(view) || standingOf(view));
      const all = device.seats.flatMap((seat) =>
        (seat.view.written ?? []).map((own) => ({ seat, own })),
      );
      const shown = all.map(({ seat, own }) => [own.clues, seat.view.can.includes("rewrite")]);
      redraw(boards, shown, () => all.map(({ seat, own }) => written(seat, own)));
    },
  };
}

/** @param {View} view */
function standingOf(view) {
  const { points = [], boards = 0, total = 0 } = view;
  const { role, status } = viewer(view) ?? {};
  if (role === "guesser") return t("wait.only_guessing");
  if (status === "watching" && !role) return t("guess.watching");
  if (!points.length) return "";
  const toCome = t("wait.to_come", { count: boards - points.length });
  return `${t("wait.so_far", { count: total })} ${toCome}`;
}
