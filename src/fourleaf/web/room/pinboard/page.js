// A pinned board's own page: a puzzle, opened with a seat's token.

/** @import {OwnView} from "../../solo/puzzle-results.js" */
/** @import {Progress} from "../../solo/solitaire.js" */
/** @import {PinSeat} from "./pins.js" */
/** @import {Talk} from "./talk.js" */
import { clueList } from "../../board/clue-list.js";
import { FOUR } from "../../board/geometry.js";
import { stillClover } from "../../board/still.js";
import { showRefusal } from "../../frame/notice-page.js";
import { topBar } from "../../frame/top-bar.js";
import { request } from "../../net/http.js";
import { attemptsAt } from "../../solo/puzzle-solving.js";
import { puzzleWriting } from "../../solo/puzzle-writing.js";
import { playAlone } from "../../solo/solitaire.js";
import { address } from "../../ui/addresses.js";
import { linkButton } from "../../ui/controls.js";
import { h, redraw, setText } from "../../ui/dom.js";
import { cardFont } from "../../ui/fonts.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { arriveAt, showPage } from "../../ui/page.js";
import { refusedWith } from "../../ui/refusal.js";
import { setWordLanguage } from "../../ui/words.js";
import { findHolder } from "./holder.js";
import { draftOf, dropDraft, keepDraft, listPins, markSeen, pinPath, roomPath } from "./pins.js";
import { pinTalk } from "./talk.js";

/** @typedef {{seat: PinSeat, puzzle: string, group: string}} Visit */

/** @param {string} room @param {string} puzzle @returns {Promise<boolean>} false if this browser's seats are gone */
export async function showPin(room, puzzle) {
  try {
    const [holder] = await Promise.all([findHolder(room), cardFont()]);
    if (!holder) return false;
    document.documentElement.classList.add("pin-page");
    const { seat, listing } = holder;
    const visit = { seat, puzzle, group: listing.title || t("pins.title") };
    const view = await request(`/api/puzzles/${puzzle}`, { token: seat.token });
    setWordLanguage(view.lang);
    if (!view.lying) solve(visit, view);
    else if (view.clues) showTries(visit, view);
    else write(visit, view);
  } catch (error) {
    const lasting = ["no_such_puzzle", "no_such_room", "puzzle_unwritten", "bad_token"];
    showRefusal(error, !refusedWith(error, ...lasting), t("solo.again"));
  }
  return true;
}

/** @param {PinSeat} seat */
function exitButton(seat) {
  const names = { "aria-label": t("pins.close"), title: t("pins.close") };
  return h("a", { class: "icon-button", href: address(roomPath(seat)), ...names }, icon("close"));
}

/** @param {Visit} visit @param {HTMLElement} screen */
function show({ seat, group }, screen) {
  const title = h("p", "title", h("b", {}, t("pins.yours")), h("span", "small", group));
  showPage(topBar(title, exitButton(seat)), h("div", "room", h("main", {}, screen)));
  document.title = `${t("pins.yours")} · Fourleaf`;
  arriveAt(screen);
}

/** @param {Visit} visit @param {OwnView} view */
function write(visit, { lying }) {
  const { seat, puzzle } = visit;
  const draft = draftOf(seat);
  const screen = puzzleWriting({
    code: puzzle,
    token: seat.token,
    name: seat.name,
    lying,
    clues: draft?.puzzle === puzzle ? draft.clues : [],
    keep: (clues) => keepDraft(seat, puzzle, clues),
    onWritten: (view) => showTries(visit, /** @type {OwnView & Talk} */ (view)),
  });
  show(visit, screen);
}

/** The writer's page. @param {Visit} visit @param {OwnView & Talk} view */
function showTries(visit, view) {
  const { seat, puzzle } = visit;
  const { lying, notes } = view;
  const clues = view.clues ?? [];
  dropDraft(seat, puzzle);
  const told = h("div");
  const answer = FOUR.map((card) => ({ card, turn: 0 }));
  const board = { cards: lying, clues, answer, attempts: [], points: 0, notes };
  const onward = waysOn(visit);
  let finished = -1;

  /** @param {Talk} talk */
  function follow({ applause, solvers }) {
    redraw(told, applause, () => [clueList({ ...board, applause }).element]);
    const now = solvers.filter((solver) => "points" in solver).length;
    if (now !== finished) onward.refresh();
    finished = now;
  }

  follow(view);
  const column = h(
    "div",
    "column",
    h("h1", {}, t("pins.pinned")),
    !view.solvers.length && h("p", {}, t("pins.pinned_text")),
    pinTalk(seat, puzzle, view, follow).element,
    told,
    stillClover(clues, lying),
  );
  show(visit, h("div", "screen", column, h("div", "bar", onward.element)));
}

/** @param {Visit} visit @param {Progress & {writer: string, lang: string}} view */
function solve(visit, view) {
  const { seat, puzzle, group } = visit;

  /** @param {Progress} board */
  function afterwards(board) {
    const first = /** @type {Progress & Talk} */ (board);
    /** @type {((counts: number[]) => void) | undefined} */
    let count;
    const others = h("p", "small advice");
    const talk = pinTalk(seat, puzzle, first, (later) => {
      count?.(later.applause);
      setText(others, othersAt(later, seat.name));
    });
    setText(others, othersAt(first, seat.name));
    const onward = waysOn(visit);
    onward.refresh();
    return {
      notes: [others],
      extras: talk.element,
      actions: [onward.element],
      applause: talk.applause,
      onShown: (/** @type {(counts: number[]) => void} */ update) =>
        (count = update)(first.applause),
    };
  }

  playAlone(
    {
      title: t("guess.title", { name: view.writer }),
      subtitle: group,
      lang: view.lang,
      exit: exitButton(seat),
      ...attemptsAt(puzzle, seat.token, seat.name, `#${seat.you}`),
      afterwards,
    },
    view,
  );
}

/** Under the points, since a phone has the whole list out of sight. @param {Talk} talk @param {string} own the reader's name */
function othersAt({ solvers }, own) {
  const scores = solvers
    .filter(({ name, points }) => name !== own && points !== undefined)
    .map(({ name, points }) => t("pins.scored", { name, count: points }));
  return scores.length ? scores.join(" · ") : t("pins.first");
}

/** One button: to the next board that is waiting, or else back. Asking also marks this board's news as seen. @param {Visit} visit */
function waysOn({ seat, puzzle }) {
  const element = linkButton(t("pins.back"), roomPath(seat), "primary");
  async function refresh() {
    const listing = await listPins(seat.room, seat.token, 1).catch(() => null);
    if (!listing) return;
    markSeen(seat, listing, puzzle);
    if (!listing.waiting) return;
    const [next] = listing.pins;
    element.href = address(pinPath(seat, next.puzzle));
    setText(element, t("pins.next", { name: next.name }));
  }
  return { element, refresh };
}
