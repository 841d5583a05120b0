/** @import {Device} from "./seats/device.js" */
/** @import {View} from "../net/protocol.js" */
import { topBar } from "../frame/top-bar.js";
import { iconButton } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { announce } from "../ui/notices.js";
import { sound } from "../ui/sounds.js";

const HURRY_SECONDS = 15;

/** @param {Device} device @param {Node[]} buttons @param {() => string | undefined} lookingAt the title of a reveal that the table has left @returns {import("./seats/device.js").Part} */
export function roomHeader(device, buttons, lookingAt) {
  const [title, score] = [h("b", {}, "Fourleaf"), h("span", "small")];
  const clock = h("span", { class: "clock", role: "timer", hidden: true });
  const offline = h("p", { class: "offline", role: "status" });
  const openMenu = async () => (await import("./menu.js")).openMenu(device);
  const menu = iconButton("menu", t("menu"), () => device.seats.length && openMenu());
  const element = topBar(
    h("div", "status", h("p", "title", title, score), clock),
    ...buttons,
    menu,
  );
  element.append(offline);

  function tick() {
    setText(offline, device.links.every((link) => link.online) ? "" : t("net.reconnecting"));
    const seat = device.seats[0];
    const { seconds_left: running, seconds_paused: paused } = seat?.view ?? {};
    const left = running ?? paused;
    // A writer's time starts when a shared device reaches them.
    const passing = device.shared && !device.holder && device.seatsThatCan("write").length > 0;
    clock.hidden = left === undefined || passing;
    if (left === undefined) return;
    const since = running === undefined ? 0 : (performance.now() - seat.receivedAt) / 1000;
    const seconds = Math.max(0, Math.ceil(left - since));
    setText(clock, `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`);
    const hurry = running !== undefined && !passing && seconds <= HURRY_SECONDS;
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
      setText(title, lookingAt() ?? titleOf(view));
      setText(
        score,
        device.holder
          ? view.players[view.you ?? 0].name
          : lookingAt()
            ? t("reveal.moved_on")
            : scoreOf(view),
      );
      document.title = view.table || view.own ? `${titleOf(view)} · Fourleaf` : "Fourleaf";
      tick();
    },
  };
}

/** @param {View} view */
function titleOf({ table, own, players, phase }) {
  if (phase === "writing" || (own && !own.done)) return t("write.title");
  return table ? t("guess.title", { name: players[table.spectator].name }) : "Fourleaf";
}

/** @param {View} view */
function scoreOf({ table, phase, points = [], boards = 0, total = 0 }) {
  const board = points.length + (phase === "guessing" ? 1 : 0);
  return table ? t("score.line", { board, boards, count: total }) : "";
}
