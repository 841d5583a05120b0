// The pinboard's pages: whose seat they are for, and the board itself.

/** @import {Listing} from "../../net/protocol.js" */
/** @import {Device} from "../seats/device.js" */
/** @import {PinSeat} from "./pins.js" */
import { showRefusal } from "../../frame/notice-page.js";
import { titledPage, topBar } from "../../frame/top-bar.js";
import { notMe } from "../../frame/who.js";
import { changeSeat, tokensFor } from "../../memory/rooms.js";
import { reportVisibility } from "../../net/push.js";
import { button, linkButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { cardFont } from "../../ui/fonts.js";
import { t } from "../../ui/i18n.js";
import { arriveAt, showPage } from "../../ui/page.js";
import { refusedWith } from "../../ui/refusal.js";
import { pathIn, stayInRoom } from "../seats/aside.js";
import { boardList } from "./board-list.js";
import { dailyResults } from "./dailies.js";
import { notifyControl } from "./notify.js";
import { showPin } from "./pin.js";
import { listPins, pinSeatsIn } from "./pins.js";

const LASTING = [
  "no_such_puzzle",
  "no_such_room",
  "puzzle_unwritten",
  "bad_token",
  "borrowed_seat",
];

/** @typedef {(refresh: () => unknown) => void} OnPinChange calls back whenever a pin of the room may have changed */

/** @param {string} room @param {string} [puzzle] @returns {Promise<boolean>} false if this browser's seats are gone */
export async function showPinboard(room, puzzle) {
  try {
    const [all] = await Promise.all([pinSeatsIn(room, 0), cardFont()]);
    if (!all.length) return await loseSeats(room);
    const device = stayInRoom(room);
    const { seat, listing } = all.length > 1 ? await askWhose(all, !!puzzle) : all[0];
    reportVisibility(room);
    document.documentElement.classList.add("pin-page");
    const group = listing.title || t("pins.title");
    if (puzzle) await showPin({ seat, puzzle, group, onChange: followPins(device) });
    else showBoards(device, seat, listing);
  } catch (error) {
    const back = linkButton(t("pins.to_room"), pathIn(room));
    showRefusal(error, !refusedWith(error, ...LASTING), t("solo.again"), back);
  }
  return true;
}

/** The tokens are kept, to sit down again with. A borrowed one is refused aloud. @param {string} room */
async function loseSeats(room) {
  for (const token of tokensFor(room)) {
    const refusal = await listPins({ room, token }, 0).catch((error) => error);
    if (!refusedWith(refusal, "bad_token")) throw refusal;
    changeSeat(room, token, { left: true });
  }
  return false;
}

/** @param {Device} device @returns {OnPinChange} */
function followPins(device) {
  return (refresh) => {
    let moment = "";
    device.listeners.add(({ pin_rev: rev }) => {
      const now = `${rev} ${device.active.connections}`;
      if (now !== moment) refresh();
      moment = now;
    });
  };
}

/**
 * A shared device asks at every pin, so that Back never shows one player's answer to the next.
 * @template {{seat: PinSeat}} One @param {One[]} all @param {boolean} isSecret @returns {Promise<One>}
 */
function askWhose(all, isSecret) {
  const meant = all.filter(
    ({ seat }) => `${seat.you}` === new URLSearchParams(location.search).get("as"),
  );
  if (meant.length && !isSecret) return Promise.resolve(meant[0]);
  return new Promise((resolve) => {
    const choices = (meant.length ? meant : all).map((one) =>
      button(t("join.i_am", { name: one.seat.name }), () => resolve(one), "primary"),
    );
    const title = meant.length ? t("cover.title", { name: meant[0].seat.name }) : t("who.title");
    const back = linkButton(t("pins.to_room"), pathIn(all[0].seat.room), "quiet");
    const why = isSecret && h("p", {}, t("cover.text"));
    const main = h("main", "column middle", h("h1", {}, title), why, ...choices, back);
    showPage(topBar(h("p", "title", t("pins.title"))), main);
    arriveAt(main);
  });
}

/** @param {Device} device @param {PinSeat} seat @param {Listing} listing */
function showBoards(device, seat, listing) {
  const [boards, daily] = [boardList(seat), dailyResults(seat)];
  const call = button(t("pins.call"), () => device.act({ type: "call" }));
  const called = h("p", { class: "called", role: "status" }, t("pins.called"));
  call.hidden = called.hidden = true;
  device.listeners.add(({ players, called: isCalled, can }) => {
    const missing = players.some(({ here, bot }) => !here && !bot);
    call.hidden = !missing || !!isCalled || !can.includes("call");
    called.hidden = !missing || !isCalled;
  });
  const refresh = () => (boards.refresh(), daily.refresh());
  followPins(device)(refresh);
  refresh();
  const other = seat.shared
    ? linkButton(t("who.not", { name: seat.name }), pathIn(seat.room, "/pins"), "quiet not-me")
    : notMe();
  const heading = h("h1", "unseen", t("pins.title"));
  const parts = [heading, boards.element, daily.element, call, called, notifyControl(seat), other];
  const bar = h("div", "bar", linkButton(t("pins.to_room"), pathIn(seat.room)));
  const show = titledPage(t("pins.title"), listing.title);
  show(h("div", "screen", h("div", "column pinboard", ...parts), bar));
}
