/** @import {Listing, PinRow, PinSeat} from "./pins.js" */
import { address } from "../../ui/addresses.js";
import { button } from "../../ui/controls.js";
import { focus, h, redraw, setText } from "../../ui/dom.js";
import { dayOf, t } from "../../ui/i18n.js";
import { pinButton } from "./pin-button.js";
import { listPins, pinPath, unseenSolve } from "./pins.js";

const [AT_FIRST, MORE] = [3, 20]; // of the boards that are waiting, and again of the others
const AHEAD = 50; // so that finished boards are fetched too, behind a week or two of waiting ones

/** One seat's boards: those that are waiting, a new one, the week's score, and the finished. @param {PinSeat} seat */
export function boardList(seat) {
  const about = h("p", "small", t("pins.about"));
  const waiting = h("ul", "pins waiting");
  const week = h("p", "week");
  const finished = h("ul", { class: "pins", "aria-label": t("pins.finished"), tabindex: -1 });
  const problem = h("p", { class: "small", role: "status" });
  const more = button(t("pins.more"), showMore, "quiet");
  about.hidden = week.hidden = more.hidden = true;
  let [most, asked] = [AT_FIRST, 0];

  async function showMore() {
    most += MORE;
    await refresh();
    if (more.hidden) focus(finished);
  }

  async function refresh() {
    const number = ++asked;
    const listing = await listPins(seat.room, seat.token, AHEAD + 2 * most).catch(() => null);
    if (number !== asked) return;
    setText(problem, listing ? "" : t("error.offline"));
    if (listing) draw(listing);
  }

  /** @param {Listing} listing */
  function draw(listing) {
    const toSolve = listing.pins.slice(0, Math.min(listing.waiting, most));
    const done = listing.pins.slice(listing.waiting, listing.waiting + most);
    const solved = unseenSolve(seat, listing);
    redraw(waiting, [toSolve, solved], () => [
      ...toSolve.map((pin) => row(pin, t("pins.solve"))),
      solved && link(solved, t("pins.solved_yours", solved), t("pins.look"), "news"),
    ]);
    redraw(finished, done, () => done.map((pin) => row(pin, outcomeOf(pin))));
    setText(week, t("pins.week", listing.week));
    week.hidden = !listing.week.maximum;
    about.hidden = listing.count > 0;
    more.hidden = toSolve.length + done.length === listing.count;
  }

  /** @param {PinRow} pin @param {string} outcome */
  function row(pin, outcome) {
    const title = pin.writer === seat.you ? t("pins.yours") : t("pins.board", { name: pin.name });
    return link(pin, title, outcome, "board");
  }

  /** @param {{puzzle: string, at: number}} pin @param {string} title @param {string} outcome @param {string} kind */
  function link({ puzzle, at }, title, outcome, kind) {
    const what = h("span", "who", h("b", {}, title), " ", h("span", "small", dayOf(at * 1000)));
    const attributes = { href: address(pinPath(seat, puzzle)), "data-key": `${kind}-${puzzle}` };
    return h("li", {}, h("a", attributes, what, " ", h("span", "outcome-tag", outcome)));
  }

  const parts = [about, waiting, pinButton(seat), week, finished, more, problem];
  return { element: h("div", "stack tight", ...parts), refresh };
}

/** @param {PinRow} pin */
function outcomeOf({ points, solvers = 0 }) {
  if (points !== null) return t("points", { count: points });
  return solvers ? t("pins.solvers", { count: solvers }) : t("pins.unsolved");
}
