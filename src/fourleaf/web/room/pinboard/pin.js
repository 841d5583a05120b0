// A pinned board's own page: a puzzle, opened with a seat's token.

/** @import {SolversView, WritersView} from "../../net/protocol.js" */
/** @import {Talk} from "./talk.js" */
import { clueList } from "../../board/clue-list.js";
import { FOUR } from "../../board/geometry.js";
import { stillClover } from "../../board/still.js";
import { titledPage } from "../../frame/top-bar.js";
import { request } from "../../net/http.js";
import { attemptsAt } from "../../solo/puzzle-solving.js";
import { puzzleWriting } from "../../solo/puzzle-writing.js";
import { playAlone } from "../../solo/solitaire.js";
import { address } from "../../ui/addresses.js";
import { linkButton } from "../../ui/controls.js";
import { h, redraw, setText } from "../../ui/dom.js";
import { dotted, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { setWordLanguage } from "../../ui/words.js";
import { draftOf, dropDraft, keepDraft, listPins, markSeen, pinPath } from "./pins.js";
import { pinTalk } from "./talk.js";

/** @typedef {{seat: import("./pins.js").PinSeat, puzzle: string, group: string, onChange: (refresh: () => unknown) => void}} Visit */

/** @param {Visit} visit */
export async function showPin(visit) {
  const { seat, puzzle } = visit;
  const view = await request("GET /api/puzzles/{puzzle}", { puzzle, token: seat.token });
  setWordLanguage(view.lang);
  if (!("lying" in view)) solve(visit, view);
  else if (view.clues) showTries(visit, view);
  else write(visit, view);
}

/** @param {Visit} visit */
function exitButton({ seat }) {
  const names = { "aria-label": t("pins.close"), title: t("pins.close") };
  return h("a", { class: "icon-button", href: address(pinPath(seat)), ...names }, icon("close"));
}

/** @param {Visit} visit @param {HTMLElement} screen */
function show(visit, screen) {
  titledPage(t("pins.yours"), visit.group, exitButton(visit))(screen);
}

/** @param {Visit} visit @param {WritersView} view */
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
    onWritten: (view) => showTries(visit, view),
  });
  show(visit, screen);
}

/** The writer's page. @param {Visit} visit @param {WritersView} view */
function showTries(visit, view) {
  const { lying, notes } = view;
  const clues = view.clues ?? [];
  dropDraft(visit.seat, visit.puzzle);
  const told = h("div");
  const answer = FOUR.map((card) => ({ card, turn: 0 }));
  const board = { cards: lying, clues, answer, attempts: [], points: 0, notes };
  const onward = waysOn(visit);

  /** @param {Talk} talk */
  function follow({ applause }) {
    redraw(told, applause, () => [clueList({ ...board, applause }).element]);
    onward.refresh();
  }

  follow(view);
  const column = h(
    "div",
    "column",
    h("h1", {}, t("pins.pinned")),
    !view.solvers.length && h("p", {}, t("pins.pinned_text")),
    pinTalk(visit, view, follow).element,
    told,
    stillClover(clues, lying),
  );
  show(visit, h("div", "screen", column, h("div", "bar", onward.element)));
}

/** @param {Visit} visit @param {SolversView} view */
function solve(visit, view) {
  const { seat, puzzle, group } = visit;

  /** @param {Talk} first @returns {import("../../solo/solitaire.js").Afterwards} */
  function afterwards(first) {
    /** @type {((later: Talk) => void) | undefined} */
    let count;
    const others = h("p", "small advice", othersAt(first, seat.you));
    const talk = pinTalk(visit, first, (later) => {
      count?.(later);
      setText(others, othersAt(later, seat.you));
    });
    const onward = waysOn(visit);
    onward.refresh();
    return {
      remarks: [others],
      extras: talk.element,
      actions: [onward.element],
      applause: talk.applause,
      onShown: (update) => (count = update)(first),
    };
  }

  playAlone(view, {
    title: t("guess.title", { name: view.writer }),
    subtitle: group,
    lang: view.lang,
    id: `/api/puzzles/${puzzle}#${seat.you}`,
    corner: exitButton(visit),
    ...attemptsAt(puzzle, seat.token, () => seat.name),
    afterwards,
  });
}

/** Under the points, since a phone has the whole list out of sight. @param {Talk} talk @param {number} own the reader's id */
function othersAt({ solvers = [] }, own) {
  const scores = solvers.flatMap(({ name, player, points }) =>
    player === own || points === undefined ? [] : t("pins.scored", { name, count: points }),
  );
  return dotted(...scores) || t("pins.first");
}

/** One button: to the next board that is waiting, or else back. Asking also marks this board's news as seen. @param {Visit} visit */
function waysOn({ seat, puzzle }) {
  const element = linkButton(t("pins.back"), pinPath(seat), "primary");
  async function refresh() {
    const listing = await listPins(seat, 1).catch(() => null);
    if (!listing) return;
    markSeen(seat, listing, puzzle);
    if (!listing.waiting) return;
    const [next] = listing.pins;
    element.href = address(pinPath(seat, next.puzzle));
    setText(element, t("pins.next", { name: next.name }));
  }
  return { element, refresh };
}
