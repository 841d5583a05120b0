// One person solves a board by themselves: the daily, a puzzle, a pin, the warm-up, the practice,
// or a board that others are solving too.

/** @import {Held, Spread} from "../moves.js" */
/** @import {Place, Placement, TakeBack, Turn} from "../../net/protocol.js" */
/** @import {Played} from "../still.js" */
import { request } from "../../net/http.js";
import { button } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { announce, complain, toast } from "../../ui/notices.js";
import { refusedWith } from "../../ui/refusal.js";
import { settle } from "../../ui/settle.js";
import { onReturn } from "../../ui/timing.js";
import { attemptBegins, layoutOf, withMove, withSlots } from "../moves.js";
import { hintFor } from "./hints.js";
import { markFinished, savedTable, saveTable } from "./saved-tables.js";
import { Tabletop } from "./tabletop.js";

/**
 * @typedef {Pick<Played, "cards" | "clues" | "attempts"> & Partial<Played>} Progress
 * @typedef {object} Solving
 * @property {string} title
 * @property {(layout: Placement[], attempt: 1 | 2) => Promise<Progress | null | void>} check gives nothing
 *   if the marks come later, through `moveOn`
 * @property {(board: Played) => void} [onScored]
 * @property {string} [id] under which the browser keeps how the cards lie
 * @property {() => Promise<Progress>} [load] for a board whose attempts the server keeps
 * @property {string} [label] of the button that checks
 * @property {import("../../ui/dom.js").Child[]} [beside] go beside that button
 * @property {(table: Spread, held: Held | null) => string | false} [hint] in place of the usual
 * @property {Lesson} [lesson]
 * @typedef {object} Lesson
 * @property {Spread["slots"]} given
 * @property {(table: Spread, move: Place | Turn | TakeBack) => boolean} allows
 * @property {(table: Spread) => Parameters<Tabletop["teach"]>[0]} shows
 */

/** A whole screen. @param {Progress} start @param {Solving} solving */
export function solver(start, solving) {
  const { id, load, lesson } = solving;
  const unturned = start.cards.map(() => 0);
  /** @type {Spread} */
  let table = { ...attemptBegins(start, unturned), ...(id && savedTable(id, start)) };
  if (lesson) table.slots = lesson.given;
  let [checking, lockedIn, scored] = [false, false, false];
  const checker = button(solving.label ?? t("agree.check"), check, "primary");
  const tabletop = new Tabletop(table, { onMove, onAttend: draw });
  const bar = h("div", "bar", ...(solving.beside ?? []), checker);
  const { element, hint } = tabletop.screen(solving.title, bar);
  draw();
  if (load) onReturn(() => load().then(catchUp, () => null));

  /** @param {Place | Turn | TakeBack} move */
  function onMove(move) {
    if (!lesson || lesson.allows(table, move)) table = withMove(table, move);
    if (id) saveTable(id, table);
    draw();
    if (lesson) announce(hint.textContent ?? "");
  }

  function draw() {
    tabletop.update(table, !lockedIn);
    if (lesson) tabletop.teach(lesson.shows(table));
    const { selected } = tabletop;
    setText(hint, solving.hint?.(table, selected) || hintFor(table, selected));
    hint.classList.toggle("second", table.attempts.length > 0);
    checker.setAttribute("aria-disabled", `${table.slots.includes(null)}`);
    checker.hidden = lockedIn;
  }

  async function check() {
    const layout = layoutOf(table.slots);
    if (layout.length < 4) return toast(t("error.layout_incomplete"));
    if (checking) return;
    checking = true;
    try {
      const progress = await solving.check(layout, table.attempts.length ? 2 : 1);
      if (progress) moveOn(progress);
    } catch (error) {
      // That attempt has been made already: its reply was lost, or another tab made it.
      if (load && refusedWith(error, "stale")) await load().then(recover, complain);
      else complain(error);
    } finally {
      checking = false;
    }
  }

  /** An answer to a background question may be late, so it only ever leads forwards. @param {Progress} progress */
  function catchUp(progress) {
    if (!checking && progress.attempts.length > table.attempts.length) recover(progress);
  }

  /** @param {Progress} progress */
  function recover(progress) {
    if (scored) return;
    moveOn(progress);
    toast(t("solo.caught_up"));
  }

  /** @param {Progress} progress */
  function moveOn(progress) {
    if (progress.answer) {
      scored = true;
      if (id) markFinished(id);
      return solving.onScored?.(/** @type {Played} */ (progress));
    }
    if (progress.attempts.length === table.attempts.length) return;
    table = { ...attemptBegins(progress, table.turns), ...(id && savedTable(id, progress)) };
    if (id) saveTable(id, table);
    draw();
    settle();
    announce(hintFor(table, null));
  }

  return {
    element,
    moveOn,
    /** While a layout is locked in, it is the one on show and no card moves. @param {Placement[] | null} layout */
    lockIn(layout) {
      lockedIn = !!layout;
      const slots = layout?.map((placed, at) => ({ ...placed, locked: !!table.slots[at]?.locked }));
      if (slots) table = withSlots(table, slots);
      draw();
    },
  };
}

/**
 * The `check` of a board whose answer the browser has. The server still does the marking.
 * @param {Omit<import("../../net/protocol.js").Practised, "layouts">} board
 * @returns {Solving["check"]}
 */
export function checkKnown({ cards, clues, answer }) {
  /** @type {Placement[][]} */
  const layouts = [];
  return (layout, attempt) => {
    layouts.splice(attempt - 1, 2, layout);
    return request("POST /api/practice", { body: { cards, clues, answer, layouts } });
  };
}
