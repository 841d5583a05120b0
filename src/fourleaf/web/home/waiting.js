// What is waiting in this browser's rooms: a game, boards to solve, and news of one's own.

/** @import {Listing, PinSeat} from "../room/pinboard/pins.js" */
import { shareDaily } from "../room/pinboard/dailies.js";
import { seatsIn } from "../room/pinboard/holder.js";
import { pinPath, roomPath, unseenSolve } from "../room/pinboard/pins.js";
import { onReturn } from "../ui/returning.js";
import { address } from "../ui/addresses.js";
import { h, redraw } from "../ui/dom.js";
import { listOf, t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { settle } from "../ui/settle.js";

/** @typedef {{rank: number, text: string, about: string, path: string}} Item */

const MOST_ROOMS = 12; // the latest
const LOOK_AGAIN_MS = 60_000;

/** Hidden while nothing is waiting. @param {import("../ui/memory.js").KnownRoom[]} rooms */
export function waitingList(rooms) {
  const list = h("ul", "pins waiting");
  const element = h("section", { "aria-label": t("home.waiting"), hidden: true }, list);
  /** @type {Item[][]} by room. One that can't be reached keeps what it had. */
  const found = rooms.slice(0, MOST_ROOMS).map(() => []);

  /** @param {unknown} _ @param {number} index */
  async function ask(_, index) {
    const { code, names } = rooms[index];
    const seats = await seatsIn(code, 1);
    found[index] = seats.flatMap(({ seat, listing }, at) =>
      itemsFor(seat, listing, listing.title || listOf(names), at === 0),
    );
    // The daily clover leads back here, so this is when a new result reaches its rooms.
    for (const { seat } of seats) shareDaily(seat).catch(() => null);
  }

  async function refresh() {
    await Promise.allSettled(found.map(ask));
    const items = found.flat().sort((a, b) => a.rank - b.rank);
    if (items.length !== list.children.length) settle(); // all that is below has moved
    redraw(list, items, () => items.map(row));
    element.hidden = !items.length;
  }

  refresh();
  const lookAgain = () => element.isConnected && !document.hidden && refresh();
  onReturn(lookAgain);
  setInterval(lookAgain, LOOK_AGAIN_MS);
  return element;
}

/** @param {PinSeat} seat @param {Listing} listing @param {string} group @param {boolean} first of its device's seats @returns {Item[]} */
function itemsFor(seat, listing, group, first) {
  const whose = seat.shared ? t("home.for", { name: seat.name }) : "";
  const solved = unseenSolve(seat, listing);
  const items = [];
  if (listing.starting && first) {
    items.push({ rank: 0, text: t("home.starting"), about: group, path: roomPath(seat) });
  }
  if (listing.waiting) {
    const text = t("home.to_solve", { group: group || t("pins.title"), count: listing.waiting });
    items.push({ rank: 1, text, about: whose, path: pinPath(seat, listing.pins[0].puzzle) });
  }
  if (solved) {
    const [text, path] = [t("pins.solved_yours", solved), pinPath(seat, solved.puzzle)];
    items.push({ rank: 2, text, about: [group, whose].filter(Boolean).join(" · "), path });
  }
  return items;
}

/** @param {Item} item @param {number} index */
function row({ text, about, path }, index) {
  const what = h("span", "who", h("b", {}, text), " ", about && h("span", "small", about));
  return h("li", {}, h("a", { href: address(path), "data-key": `${index}` }, what, icon("on")));
}
