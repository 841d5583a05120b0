/** @import {Listing, PinNews, PinRow} from "../../net/protocol.js" */
/** @import {PinSeat} from "./pins.js" */
import { address } from "../../ui/addresses.js";
import { button, iconButton, workButton } from "../../ui/controls.js";
import { focus, h, redraw, setText } from "../../ui/dom.js";
import { dayOf, t } from "../../ui/i18n.js";
import { complain } from "../../ui/notices.js";
import { confirmed } from "../../ui/sheet.js";
import {
  beginPin,
  draftOf,
  listPins,
  newsSentence,
  pinPath,
  takeDown,
  unseenNews,
} from "./pins.js";

const [AT_FIRST, MORE] = [3, 20]; // of the boards that are waiting, and again of the others
const AHEAD = 50; // so that finished boards are fetched too, behind a week or two of waiting ones

/** One seat's boards: those that are waiting, a new one, the week's score, and the finished. @param {PinSeat} seat */
export function boardList(seat) {
  const about = h("p", "", t("pins.about"));
  const waiting = h("ul", "pins waiting");
  const [writing, weeks] = [h("div", "row"), h("div")];
  const finished = h("ul", { class: "pins", "aria-label": t("pins.finished"), tabindex: -1 });
  const problem = h("p", { class: "small", role: "status" });
  const more = button(t("pins.more"), showMore, "quiet");
  const tidy = button(t("pins.take_down"), () => ((tidying = !tidying), refresh()), "quiet");
  about.hidden = more.hidden = tidy.hidden = true;
  let [most, asked, tidying] = [AT_FIRST, 0, false];

  async function showMore() {
    most += MORE;
    await refresh();
    if (more.hidden) focus(finished);
  }

  async function refresh() {
    const number = ++asked;
    const listing = await listPins(seat, AHEAD + 2 * most).catch(() => null);
    if (number !== asked) return;
    setText(problem, listing ? "" : t("error.offline"));
    if (listing) draw(listing);
  }

  /** @param {Listing} listing */
  function draw(listing) {
    const toSolve = listing.pins.slice(0, Math.min(listing.waiting, most));
    const done = listing.pins.slice(listing.waiting, listing.waiting + most);
    const news = unseenNews(seat, listing);
    const mayRemove = (/** @type {PinRow} */ { writer }) => listing.owner || writer === seat.you;
    const row = (/** @type {PinRow} */ pin, /** @type {string} */ outcome) => {
      const title = pin.writer === seat.you ? t("pins.yours") : t("pins.board", { name: pin.name });
      const cross =
        tidying &&
        mayRemove(pin) &&
        iconButton("close", `${t("pins.take_down")}: ${title}`, () => remove(pin.puzzle, title));
      return h("li", {}, link(pin, title, outcome, "board"), cross);
    };
    const newsRow = (/** @type {PinNews} */ one) =>
      h("li", {}, link(one, newsSentence(one), t("pins.look"), "news"));
    const solveRow = (/** @type {PinRow} */ pin) => row(pin, t("pins.solve"));
    redraw(waiting, [toSolve, news, tidying], () => [
      ...toSolve.map(solveRow),
      ...news.map(newsRow),
    ]);
    redraw(finished, [done, tidying], () => done.map((pin) => row(pin, outcomeOf(pin))));
    const begun = draftOf(seat)?.puzzle;
    const kind = listing.waiting ? "" : "primary";
    redraw(writing, [begun, kind], () => [
      workButton(t(begun ? "pins.resume" : "pins.new"), () => beginPin(seat), kind),
      begun && button(t("pins.discard"), () => remove(begun, t("pins.discard")), "slim"),
    ]);
    redraw(weeks, [listing.week, listing.last_week], () => [
      listing.week.maximum > 0 && h("p", "week", t("pins.week", { ...listing.week })),
      listing.last_week.maximum > 0 &&
        h("p", "small", t("pins.last_week", { ...listing.last_week })),
    ]);
    about.hidden = listing.count > 0;
    more.hidden = toSolve.length + done.length === listing.count;
    tidy.hidden = ![...toSolve, ...done].some(mayRemove);
    tidy.setAttribute("aria-pressed", `${tidying}`);
  }

  /** @param {string} puzzle @param {string} title */
  async function remove(puzzle, title) {
    const text = t(puzzle === draftOf(seat)?.puzzle ? "pins.discard_text" : "pins.take_down_text");
    if (await confirmed(title, text, t("seat.remove")))
      await takeDown(seat, puzzle).then(refresh, complain);
  }

  /** @param {{puzzle: string, at: number}} pin @param {string} title @param {string} outcome @param {string} kind */
  function link({ puzzle, at }, title, outcome, kind) {
    const what = h("span", "who", h("b", {}, title), " ", h("span", "small", dayOf(at * 1000)));
    const attributes = { href: address(pinPath(seat, puzzle)), "data-key": `${kind}-${puzzle}` };
    return h("a", { class: "line", ...attributes }, what, " ", h("span", "outcome-tag", outcome));
  }

  const parts = [about, waiting, writing, weeks, finished, h("div", "row", more, tidy), problem];
  return { element: h("div", "stack tight", ...parts), refresh };
}

/** @param {PinRow} pin */
function outcomeOf({ points, solvers = 0 }) {
  if (points !== null) return t("points", { count: points });
  return solvers ? t("pins.solvers", { count: solvers }) : t("pins.unsolved");
}
