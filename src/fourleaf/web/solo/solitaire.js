// A page of its own for a board that one person solves, and then for its reveal.

/** @import {Played} from "../board/still.js" */
/** @import {Progress, Solving} from "../board/table/solver.js" */
/** @import {Child} from "../ui/dom.js" */
import { stagedReveal } from "../board/reveal/reveal.js";
import { markFinished } from "../board/table/saved-tables.js";
import { solver } from "../board/table/solver.js";
import { titledPage } from "../frame/top-bar.js";
import { solverTokens } from "../memory/people.js";
import { setWordLanguage } from "../ui/words.js";

/**
 * @typedef {object} Page
 * @property {string} id
 * @property {string} subtitle
 * @property {string} lang of its words
 * @property {Child} [corner] goes in the top bar
 * @property {(board: Played) => Afterwards} afterwards
 * @typedef {import("../board/reveal/reveal.js").Options & {onShown?: (update: (later: Pick<Played, "applause">) => void) => void}} Afterwards
 */

/** @param {Progress} start @param {Solving & Page} game */
export function playAlone(start, game) {
  const show = titledPage(game.title, game.subtitle, game.corner);
  setWordLanguage(game.lang);
  if (start.answer) reveal(/** @type {Played} */ (start), true);
  else show(solver(start, { ...game, onScored: reveal }).element);

  /** @param {Played} board @param {boolean} [seen] whether it was over before this page opened */
  function reveal(board, seen = false) {
    markFinished(game.id);
    const { onShown, ...afterwards } = game.afterwards(board);
    const { element, update } = stagedReveal(board, { ...afterwards, seen });
    show(element);
    onShown?.(update);
  }
}

/**
 * How far this person has got at a board, on whichever of their devices they began it.
 * @template {Progress} P @param {(token: string) => Promise<P>} load
 */
export async function furthest(load) {
  const tries = await Promise.all(
    solverTokens().map(async (token) => ({ token, progress: await load(token) })),
  );
  const far = (/** @type {P} */ { answer, attempts }) => (answer ? 3 : attempts.length);
  return tries.sort((a, b) => far(b.progress) - far(a.progress))[0];
}
