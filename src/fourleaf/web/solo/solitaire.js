/** @import {Spread} from "../board/moves.js" */
/** @import {Played} from "../board/still.js" */
/** @import {Placement} from "../net/protocol.js" */
import { hintFor } from "../board/table/hints.js";
import { attemptBegins, withMove } from "../board/moves.js";
import { coachButton } from "../board/reveal/result.js";
import { stagedReveal } from "../board/reveal/reveal.js";
import { Tabletop } from "../board/table/tabletop.js";
import { topBar } from "../frame/top-bar.js";
import { button } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { announce, complain, toast } from "../ui/notices.js";
import { arriveAt, showPage } from "../ui/page.js";
import { refusedWith } from "../ui/refusal.js";
import { settle } from "../ui/settle.js";
import { marked, setWordLanguage } from "../ui/words.js";
import { onReturn } from "../ui/returning.js";
import { markFinished, savedTable, saveTable } from "./saved-tables.js";

/**
 * A board for one person, outside any room.
 * @typedef {Pick<Played, "cards" | "clues" | "attempts"> & Partial<Played>} Progress
 * @typedef {object} Solitaire
 * @property {string} title
 * @property {string} subtitle
 * @property {string} lang of its words
 * @property {(layout: Placement[], attempt: number) => Promise<Progress>} check
 * @property {{id: string, load: () => Promise<Progress>}} [kept] for a board whose attempts the server keeps
 * @property {Node} [aside] goes beside the button that checks
 * @property {Node} [exit] goes in the top bar
 * @property {(board: Played) => Afterwards} afterwards
 * @typedef {object} Afterwards
 * @property {Node[]} notes
 * @property {Node} [extras]
 * @property {Node[]} actions
 * @property {import("../board/clue-list.js").Applause} [applause]
 * @property {(countApplause: (counts: number[]) => void) => void} [onShown]
 */

/** @param {Solitaire} game @param {Progress} start */
export function playAlone(game, start) {
  const main = h("main");
  const title = h("p", "title", h("b", {}, game.title), h("span", "small", game.subtitle));
  showPage(topBar(title, game.exit), h("div", "room", main));
  document.title = `${game.title} · Fourleaf`;
  setWordLanguage(game.lang);
  const { kept } = game;
  let finished = false;
  if (start.answer) return finish(start, true);

  /** @type {Spread} */
  let table = {
    ...attemptBegins(
      start,
      start.cards.map(() => 0),
    ),
    ...(kept && savedTable(kept.id, start)),
  };
  let checking = false;
  const hint = h("p", "hint");
  const checker = button(t("agree.check"), check, "primary");
  const tabletop = new Tabletop(table, {
    onMove: (move) => change(withMove(table, move)),
    onAttend: () => draw(table),
  });
  const heading = h("h1", "unseen", `${game.title}: ${start.clues.map(marked).join(", ")}`);
  draw(table);
  main.append(
    h(
      "div",
      "screen guessing",
      heading,
      hint,
      tabletop.element,
      h("div", "bar", game.aside, checker),
    ),
  );
  if (kept) onReturn(() => kept.load().then(catchUp, () => null));

  /** @param {Spread} next */
  function change(next) {
    if (kept) saveTable(kept.id, next);
    draw(next);
  }

  /** @param {Spread} next */
  function draw(next) {
    tabletop.update((table = next), true);
    setText(hint, hintFor(table, tabletop.selected));
    hint.classList.toggle("second", table.attempts.length > 0);
    checker.setAttribute("aria-disabled", `${table.slots.includes(null)}`);
  }

  async function check() {
    const layout = table.slots.flatMap((laid) =>
      laid ? [{ card: laid.card, turn: laid.turn }] : [],
    );
    if (layout.length < 4) return toast(t("error.layout_incomplete"));
    if (checking) return;
    checking = true;
    try {
      moveOn(await game.check(layout, table.attempts.length + 1));
    } catch (error) {
      // That attempt has been made already: its reply was lost, or another tab made it.
      if (kept && refusedWith(error, "stale")) await kept.load().then(recover, complain);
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
    if (finished) return;
    moveOn(progress);
    toast(t("solo.caught_up"));
  }

  /** @param {Progress} progress */
  function moveOn(progress) {
    if (progress.answer) return finish(progress);
    const next = attemptBegins(progress, table.turns);
    change({ ...next, ...(kept && savedTable(kept.id, progress)) });
    settle();
    announce(hintFor(table, null));
  }

  /** @param {Progress} progress @param {boolean} [seen] whether it was over before this page opened */
  function finish(progress, seen = false) {
    finished = true;
    if (kept) markFinished(kept.id);
    const board = /** @type {Played} */ (progress);
    const { notes, extras, actions, applause, onShown } = game.afterwards(board);
    const buttons = [coachButton(board, game.lang), ...actions];
    const shown = stagedReveal(board, { actions: buttons, remarks: notes, extras, applause, seen });
    main.replaceChildren(shown.element);
    onShown?.(shown.update);
    arriveAt(main);
  }
}
