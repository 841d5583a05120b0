/** @import {Device, Seat} from "../seats/device.js" */
import { stillClover } from "../../board/still.js";
import { button } from "../../ui/controls.js";
import { h, redraw, setText } from "../../ui/dom.js";
import { listOf, t } from "../../ui/i18n.js";
import { complain } from "../../ui/notices.js";
import { arriveAt } from "../../ui/page.js";
import { confirmed } from "../../ui/sheet.js";
import { soloLanguage } from "../../ui/word-language.js";
import { setWordLanguage } from "../../ui/words.js";
import { roster } from "../seats/roster.js";
import { awaitedOffer } from "../seats/awaited.js";
import { warmUp } from "./warm-up.js";

/** While others write. @param {Device} device @param {import("../../net/protocol.js").View} first @returns {import("../seats/device.js").Part} */
export function waitingScreen(device, first) {
  const people = roster(device, false);
  const heading = h("h1");
  const actions = h("div", "bar");
  const standing = h("p");
  const why = h("p", { class: "small", role: "status" });
  const way = awaitedOffer(device, () => {}, 0);
  const own = device.shared ? undefined : first.own;
  const writers = () =>
    listOf(device.view.players.filter((p) => p.status === "writing").map((p) => p.name));

  async function begin() {
    const text = t("wait.begin_text", { names: writers() });
    if (await confirmed(t("wait.begin"), text, t("wait.begin"))) device.act({ type: "begin" });
  }

  /** @param {Seat} seat */
  function rewrite(seat) {
    const { name } = seat.view.players[seat.view.you ?? 0];
    const label = device.shared ? t("wait.rewrite_for", { name }) : t("wait.rewrite");
    return button(label, () => seat.send({ type: "rewrite" }).catch(complain));
  }

  async function passTheTime() {
    const ours = setWordLanguage(soloLanguage);
    const restore = () => ours !== soloLanguage && element.isConnected && setWordLanguage(ours);
    const small = await warmUp(soloLanguage, () => (restore(), show(waiting))).catch(complain);
    if (small) show(small);
    else restore();
  }

  /** @param {HTMLElement} screen */
  function show(screen) {
    element.replaceChildren(screen);
    arriveAt(screen);
  }

  const waiting = h(
    "div",
    "screen waiting",
    h(
      "div",
      "column",
      heading,
      standing,
      why,
      h("div", "panel", people.element),
      button(t("warm_up.start"), passTheTime),
      own && stillClover(own.clues, own.cards),
    ),
    actions,
  );
  const element = h("div", "screen", waiting);

  return {
    element,
    update(view) {
      setText(heading, t("wait.title", { names: writers() }));
      people.update(view);
      setText(standing, standingOf(view));
      setText(why, way.update(view, !device.seatsThatCan("begin").length));
      const [rewriters, beginners] = ["rewrite", "begin"].map((c) => device.seatsThatCan(c));
      redraw(actions, [rewriters.length, beginners.length], () => [
        ...rewriters.map(rewrite),
        way.element,
        beginners.length > 0 && button(t("wait.begin"), begin),
      ]);
    },
  };
}

/** @param {import("../../net/protocol.js").View} view */
function standingOf({ you, players, points = [], boards = 0, total = 0 }) {
  if (players[you ?? -1]?.status === "watching") return t("guess.watching");
  if (!points.length) return "";
  const toCome = t("wait.to_come", { count: boards - points.length });
  return `${t("wait.so_far", { count: total })} ${toCome}`;
}
