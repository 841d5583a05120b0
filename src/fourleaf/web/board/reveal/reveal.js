// A scored board, told in order: the cards, the points, each clue, and the decoy.

/** @import {Beat, Pace} from "./staging.js" */
/** @import {Played} from "../still.js" */
import { celebrate } from "../../ui/celebrate.js";
import { button } from "../../ui/controls.js";
import { animate, fill, h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { sound } from "../../ui/sounds.js";
import { marked } from "../../ui/words.js";
import { clueList, storyOf } from "../clue-list.js";
import { FOUR, lyingIn, quarter } from "../geometry.js";
import { decoyFigure, decoysOf, StillClover, verdictOn } from "../still.js";
import { pointsTag, resultOf } from "./result.js";
import { stage } from "./staging.js";

const POP = [{ transform: "scale(1.15)" }, { transform: "none" }];

/**
 * @typedef {object} Options
 * @property {import("../../ui/dom.js").Child[]} actions the buttons of its bar
 * @property {import("../../ui/dom.js").Child[]} [remarks] go under the points, once those are known
 * @property {Node | null} [extras] goes under everything, once that is told
 * @property {Node} [banner] goes above everything
 * @property {boolean} [seen] shows the end at once, and quietly
 * @property {import("../clue-list.js").Applause} [applause]
 * @property {() => void} [onPoints] may be called before this function returns, as may `onEnd`
 * @property {() => void} [onEnd]
 */

/** A whole screen. `update` takes later applause and notes. @param {Played} board @param {Options} options */
export function stagedReveal(board, options) {
  const { cards, clues, attempts, points } = board;
  // Whoever made no attempt of their own, at a crowd's board, is shown just the answer.
  const { layout, right } = attempts.at(-1) ?? { layout: board.answer, right: [] };
  const [tried, answer] = [lyingIn(cards, layout), lyingIn(cards, board.answer)];
  const result = resultOf(points, attempts.length ? null : board.crowd);
  const decoys = decoysOf(board);

  const heading = h("h1", "result line", t("reveal.checking"));
  const clover = new StillClover(clues, tried);
  const list = clueList(board, options.applause);
  const decoy = decoyFigure(decoys);
  const attempt = t(`reveal.attempt_${attempts.length || 1}`);
  const compare = button(attempt, toggleAttempt, "slim compare");
  compare.hidden = !right.includes(false);
  compare.setAttribute("aria-pressed", "false");
  const remarks = h("div", "show-remarks", ...(options.remarks ?? []));
  const extras = options.extras && h("div", "extras", options.extras);
  const last = extras ? [compare, decoy, extras] : [compare, decoy];
  const parts = [
    h("div", "show-board", heading, remarks, clover.element, compare),
    h("div", "show-clues", list.element, decoy, extras),
  ];
  const show = h("div", `show judging ${decoys.length > 1 ? "many-decoys" : ""}`, ...parts);
  for (const part of [...list.rows, ...last]) part.classList.add("untold");
  for (const row of list.rows) row.classList.add("unexplained");
  const bar = h("div", "bar", ...options.actions);
  const element = h("div", "screen reveal staging", options.banner, show, bar);

  function toggleAttempt() {
    const pressed = compare.getAttribute("aria-pressed") !== "true";
    compare.setAttribute("aria-pressed", `${pressed}`);
    clover.lay(pressed ? tried : answer, pressed ? right : []);
  }

  /** @param {number} slot @returns {Beat} */
  const judge = (slot) => ({
    after: slot ? 420 : 600,
    say: verdictOn(slot, right[slot]),
    show(pace) {
      clover.lay(tried, right.slice(0, slot + 1));
      if (pace !== "played") return;
      sound(right[slot] ? "right" : "wrong");
      animate(clover.slots[slot], POP, 350);
    },
  });

  /** @param {Pace} pace */
  function landPoints(pace) {
    fill(heading, pointsTag(points, result.score), " ", h("span", {}, result.remark));
    options.onPoints?.();
    if (pace === "seen") return;
    animate(heading, [{ transform: "scale(0.3)", opacity: 0 }, POP[0], POP[1]], 600);
    if (points < 6) return;
    sound("six");
    celebrate();
  }

  /** The clover has had the screen to itself. @param {Pace} pace */
  function makeRoom(pace) {
    const from = clover.element.getBoundingClientRect();
    show.classList.remove("judging");
    if (pace !== "played") return;
    const to = clover.element.getBoundingClientRect();
    const shift = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
    const scaled = `${shift} scale(${from.width / to.width})`;
    const frames = [scaled, "none"].map((transform) => ({ transform, transformOrigin: "0 0" }));
    animate(clover.element, frames, 450);
  }

  /** @param {number} side @returns {Beat[]} */
  function tell(side) {
    const { clue, meant, miss, note } = storyOf(board, side);
    const row = list.rows[side];
    const mended = (/** @type {number} */ slot) => slot <= side + 1;
    return [
      {
        after: side && board.notes?.[side - 1] ? 1300 : side ? 650 : 350,
        say: miss ? `${marked(clue)}. ${miss.label} ${miss.pair}.` : undefined,
        show() {
          row.classList.remove("untold");
          pointAt(side);
        },
      },
      {
        after: miss ? 750 : 150,
        say: `${t("reveal.meant", { clue: marked(clue), pair: meant })} ${note}`.trim(),
        show(pace) {
          row.classList.remove("unexplained");
          const lying = FOUR.map((slot) => (mended(slot) ? answer : tried)[slot]);
          const marks = FOUR.map((slot) => (mended(slot) ? null : right[slot]));
          clover.lay(lying, marks);
          if (pace !== "played") return;
          const moved = side ? [side + 1].filter((slot) => slot < 4) : [0, 1];
          for (const slot of moved) if (!right[slot]) animate(clover.slots[slot], POP, 350);
        },
      },
    ];
  }

  /** Lights up the pair on one side, or on none. @param {number | null} side */
  function pointAt(side) {
    clover.slots.forEach((slot, index) => {
      const touches = side !== null && [side, quarter(side + 1)].includes(index);
      slot.dataset.lit = touches ? `${side}` : "";
    });
    list.rows.forEach((row, index) => row.classList.toggle("telling", index === side));
  }

  function end() {
    pointAt(null);
    for (const part of last) part.classList.remove("untold");
    element.classList.remove("staging");
    options.onEnd?.();
  }

  const decoyWords = decoys.map((words) => words.map(marked).join(", ")).join("; ");
  const sayDecoys = `${t("reveal.decoys", { count: decoys.length })}: ${decoyWords}.`;
  const beats = [
    ...right.map((_, slot) => judge(slot)),
    { after: 550, show: landPoints, say: `${result.score}. ${result.remark}` },
    { after: 1000, show: makeRoom },
    ...FOUR.flatMap(tell),
    { after: 800, show: end, say: sayDecoys },
  ];
  const hurry = stage(element, beats, !!options.seen);
  // Applause is part of the show, and Tab is how a keyboard gets to it.
  const impatient = (/** @type {Event} */ { target }) =>
    target instanceof Element && !target.closest(".cheers") && hurry();
  element.addEventListener("click", impatient);
  element.addEventListener("keydown", (event) => {
    if ([" ", "Enter", "Escape"].includes(event.key)) impatient(event);
  });
  return { element, update: list.update };
}
