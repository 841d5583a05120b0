/** @import {Device, Part} from "../seats/device.js" */
/** @import {PinSeat} from "./pins.js" */
import { button, field, options, select } from "../../ui/controls.js";
import { fill, h, redraw } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { recall } from "../../ui/memory.js";
import { boardList } from "./board-list.js";
import { dailyResults } from "./dailies.js";
import { notifyControl } from "./notify.js";

// The room says nothing of daily results, and a list that failed to load needs another try.
const LOOK_AGAIN_MS = 30_000;

/** The room's pinboard, between games. @param {Device} device @param {"h1" | "h2"} heading @returns {Part} */
export function pinboardPanel(device, heading) {
  const chooser = select([], () => update(device.view));
  const whose = field(t("pins.whose"), chooser, "inline");
  const [boards, daily, notify] = [h("div"), h("div"), h("div")];
  const call = button(t("pins.call"), () => device.act({ type: "call" }));
  const called = h("p", { class: "called", role: "status" }, t("pins.called"));
  const dailies = h("details", "tucked", h("summary", {}, t("pins.daily")), daily);
  const element = h(
    "section",
    "panel stack tight pinboard",
    h(heading, {}, t("pins.title")),
    whose,
    boards,
    dailies,
    call,
    called,
    notify,
  );
  let [shownSeat, shownRev] = ["", -1];
  /** @type {{refresh: () => unknown}[]} */
  let parts = [];
  const refresh = () => parts.forEach((part) => part.refresh());
  dailies.addEventListener("toggle", () => dailies.open && refresh());
  const timer = setInterval(() => {
    if (!element.isConnected) clearInterval(timer);
    else if (!document.hidden) refresh();
  }, LOOK_AGAIN_MS);

  /** @param {PinSeat} seat */
  function showFor(seat) {
    const [list, results] = [boardList(seat), dailyResults(seat)];
    fill(boards, list.element);
    fill(daily, results.element);
    fill(notify, notifyControl({ room: seat.room, token: seat.token }));
    parts = [list, results];
  }

  /** @param {import("../../net/protocol.js").View} view */
  function update(view) {
    const seats = seatsOn(device);
    element.hidden = !seats.length || recall("solo") === device.code;
    if (element.hidden) return;
    /** @type {[number, string][]} */
    const people = seats.map(({ you, name }) => [you, name]);
    redraw(chooser, people, () => options(people));
    whose.hidden = seats.length < 2;
    const seat = seats.find(({ you }) => `${you}` === chooser.value) ?? seats[0];
    const key = `${seat.token} ${seat.shared}`;
    if (key !== shownSeat) showFor(seat);
    if (key !== shownSeat || view.pin_rev !== shownRev) refresh();
    [shownSeat, shownRev] = [key, view.pin_rev ?? -1];
    const missing = view.players.some(({ here, bot }) => !here && !bot);
    call.hidden = !missing || !!view.called || !view.can.includes("call");
    called.hidden = !missing || !view.called;
  }

  return { element, update };
}

/** @param {Device} device @returns {PinSeat[]} */
function seatsOn({ code: room, seats, shared }) {
  return seats.flatMap(({ token, view }) => {
    const player = view.players[view.you ?? -1];
    return token && player ? [{ room, token, you: player.id, name: player.name, shared }] : [];
  });
}
