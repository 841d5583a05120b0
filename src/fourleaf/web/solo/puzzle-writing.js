/** @import {KnownPuzzle} from "../ui/memory.js" */
/** @import {Played} from "../board/still.js" */
import { handInButton } from "../board/hand-in.js";
import { playedBoard, stillClover } from "../board/still.js";
import { WritingBoard } from "../board/writing-board.js";
import { linkToShare, sharedUrl } from "../frame/share.js";
import { topBar } from "../frame/top-bar.js";
import { request } from "../net/http.js";
import { button, linkButton } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { arriveAt, showPage } from "../ui/page.js";
import { refusedWith } from "../ui/refusal.js";
import { closeSheets, openSheet } from "../ui/sheet.js";
import { noteClues } from "./own-puzzles.js";
import { onReturn } from "./returning.js";

/** @typedef {{lying: string[][], clues: string[] | null, solvers: (Played & {name: string})[]}} OwnView */

const RULING_DELAY_MS = 300;
const REFRESH_MS = 5000;

/** @param {KnownPuzzle} puzzle @param {OwnView} view @param {() => Promise<string>} askName */
export async function showOwnPuzzle(puzzle, view, askName) {
  if (view.clues) showResults(puzzle, view);
  else write(puzzle, view.lying, await askName());
}

/** @param {HTMLElement} screen */
function show(screen) {
  showPage(topBar(h("p", "title", t("puzzle.title"))), h("div", "room", h("main", {}, screen)));
  arriveAt(screen);
}

/** @param {KnownPuzzle} puzzle @param {string[][]} lying @param {string} name */
function write(puzzle, lying, name) {
  const { code, token } = puzzle;
  let timer = 0;
  let handedIn = false;

  /** @param {string[]} clues */
  async function rule(clues) {
    const { rulings } = await request(`/api/puzzles/${code}/rulings`, { token, body: { clues } });
    clover.showRulings(clues, rulings);
    return rulings;
  }

  function onType() {
    const { clues } = clover;
    noteClues(code, clues);
    done.relabel();
    clearTimeout(timer);
    timer = setTimeout(() => rule(clues).catch(() => null), RULING_DELAY_MS);
  }

  /** @param {OwnView} view */
  function finish(view) {
    if (handedIn || !view.clues) return;
    handedIn = true;
    clearTimeout(timer);
    closeSheets();
    showResults(puzzle, view);
    if (view.clues.some((clue, side) => clue !== clover.clues[side])) toast(t("puzzle.stored"));
  }

  /** The clues may be in already: the reply was lost, or another tab sent them. */
  async function catchUp() {
    if (!handedIn) finish(await request(`/api/puzzles/${code}`, { token }));
  }

  /** @param {string[]} clues */
  async function ruleUnlessHandedIn(clues) {
    await catchUp();
    return handedIn ? [] : rule(clues);
  }

  /** @param {string[]} clues @param {boolean} keep */
  async function submit(clues, keep) {
    if (handedIn) return;
    noteClues(code, clues, "sent");
    try {
      finish(await request(`/api/puzzles/${code}/clues`, { token, body: { name, clues, keep } }));
    } catch (error) {
      if (!refusedWith(error, "already_written")) throw error;
      await catchUp();
    }
  }

  /** @type {ReturnType<typeof handInButton>} */
  const done = handInButton(() => clover, ruleUnlessHandedIn, submit);
  const clover = new WritingBoard(lying, puzzle.clues, { onType, onEnter: done.press });
  show(
    h(
      "div",
      { class: "screen writing", onfocusin: done.relabel },
      clover.element,
      h("div", "bar", done.element),
    ),
  );
  onType();
  onReturn(() => catchUp().catch(() => null));
}

/** @param {KnownPuzzle} puzzle @param {OwnView} view */
function showResults({ code, token }, view) {
  noteClues(code, view.clues ?? [], "stored");
  const results = h("ol", { class: "roster", "aria-live": "polite" });
  const draw = (/** @type {OwnView} */ { solvers }) =>
    redraw(results, solvers, () =>
      solvers.length ? solvers.map(resultRow) : [h("li", "small", t("puzzle.nobody"))],
    );
  draw(view);
  const refresh = () => request(`/api/puzzles/${code}`, { token }).then(draw, () => null);
  setInterval(() => document.hidden || refresh(), REFRESH_MS);
  show(
    h(
      "div",
      "column",
      h(
        "section",
        "panel stack tight",
        h("h1", {}, t("puzzle.send")),
        linkToShare(sharedUrl(`/p/${code}`)),
      ),
      h("section", "panel", h("h2", {}, t("puzzle.results")), results),
      stillClover(view.clues ?? [], view.lying),
      linkButton(t("puzzle.another"), "/p"),
    ),
  );
}

/** @param {Played & {name: string}} solver */
function resultRow(solver) {
  const done = "points" in solver;
  const score = done ? t("points", { count: solver.points }) : t("puzzle.trying");
  const look = () => openSheet(solver.name, playedBoard(solver, true)).classList.add("wide");
  const who = h("span", "who", h("b", {}, solver.name), h("span", "small", score));
  return h("li", {}, who, done && button(t("recap.title"), look, "slim"));
}
