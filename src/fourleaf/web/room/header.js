/** @import {Device} from "./seats/device.js" */
/** @import {View} from "../net/protocol.js" */
import { topBar } from "../frame/top-bar.js";
import { isFleeting } from "../net/site.js";
import { boardTitle, isCrowd, viewer } from "../net/view.js";
import { iconButton } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { announce } from "../ui/notices.js";
import { sound } from "../ui/sounds.js";

const HURRY_SECONDS = 15;
const GIVE_UP_MS = 20_000; // on a quick tunnel's address, which never comes back

/** @param {Device} device @param {Node[]} buttons @param {import("./play/reveals.js").Reveals} reveals @returns {import("./seats/device.js").Part} */
export function roomHeader(device, buttons, reveals) {
  const [title, score] = [h("b", {}, "Fourleaf"), h("span", "small")];
  const clock = h("span", { class: "clock", role: "timer", hidden: true });
  const offline = h("p", { class: "offline", role: "status" });
  const openMenu = async () => (await import("./menu.js")).openMenu(device);
  const menu = iconButton("menu", t("menu"), () => device.seats.length && openMenu());
  const element = topBar(h("p", "title", title, score), ...buttons, menu, clock);
  element.append(offline);

  let onlineAt = 0;

  function tick() {
    const online = device.links.every((link) => link.online);
    if (online) onlineAt = performance.now();
    const isDead = isFleeting() && performance.now() - onlineAt > GIVE_UP_MS;
    setText(offline, online ? "" : t(isDead ? "away.ask_for_link" : "net.reconnecting"));
    // A clock shows only to those whom it binds, to a presenter, and on a TV.
    const passing = device.shared && !device.holder && device.can("write");
    const seat = device.active;
    const presents = seat && viewer(seat.view)?.role === "presenter";
    const isOwn = device.isScreen || presents || (seat?.view.timed && !passing);
    const { seconds_left: running, seconds_paused: paused } = (isOwn && seat?.view) || {};
    const left = running ?? paused;
    clock.hidden = left === undefined;
    document.documentElement.classList.toggle("timed", !clock.hidden);
    if (left === undefined) return;
    const since = running === undefined ? 0 : (performance.now() - seat.receivedAt) / 1000;
    const seconds = Math.max(0, Math.ceil(left - since));
    setText(clock, `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`);
    const hurry = running !== undefined && seconds <= HURRY_SECONDS;
    if (hurry && !clock.matches(".hurry")) {
      announce(t("timer.left", { count: seconds }));
      sound("hurry");
    }
    clock.classList.toggle("hurry", hurry);
  }
  setInterval(tick, 250);

  return {
    element,
    update(view) {
      const behind = !reveals.live && reveals.current;
      setText(title, behind ? t("guess.title", { name: behind.board.writer }) : titleOf(view));
      const known = isCrowd(view) ? Infinity : reveals.known;
      const line = behind ? t("reveal.moved_on") : scoreOf(view, known);
      setText(score, device.holder ? viewer(view).name : line);
      const named = view.table || view.phase === "writing" || view.settings.title;
      document.title = named ? `${titleOf(view)} · Fourleaf` : "Fourleaf";
      tick();
    },
  };
}

/** @param {View} view */
function titleOf(view) {
  if (view.own && !view.own.done) return t("write.title");
  if (view.phase === "writing") return t("tv.writing_title");
  return boardTitle(view) || view.settings.title || "Fourleaf";
}

/** @param {View} view @param {number} known how many boards' points this device has been shown */
function scoreOf({ table, phase, points = [], boards = 0 }, known) {
  const board = points.length + (phase === "guessing" ? 1 : 0);
  const count = points.slice(0, known).reduce((sum, scored) => sum + scored, 0);
  return table ? t("score.line", { board, boards, count }) : "";
}
