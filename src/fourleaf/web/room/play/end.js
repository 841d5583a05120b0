/** @import {Ending, PlayedBoard} from "../../net/protocol.js" */
import { cheerCount, clueLine, cluesLine, noteLine, storyOf } from "../../board/clue-list.js";
import { FOUR, lyingIn } from "../../board/geometry.js";
import { pointsTag } from "../../board/reveal/result.js";
import { stillClover } from "../../board/still.js";
import { eveningPicture } from "../../frame/pictures.js";
import { pictureButton } from "../../frame/share-picture.js";
import { celebrate } from "../../ui/celebrate.js";
import { button, fetched, workButton } from "../../ui/controls.js";
import { h, redraw } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { hasLargeWords } from "../../ui/theme.js";
import { kindOf } from "../record/legend.js";
import { startBar } from "../seats/start-bar.js";
import { followScoredBoards } from "./scored-boards.js";

/**
 * @param {import("../seats/device.js").Device} device @param {Ending} ending
 * @param {() => void} toLobby @returns {import("../seats/device.js").Part}
 */
export function endScreen(device, ending, toLobby) {
  const { legend, best_before: best } = ending;
  const { game } = device.view;
  if (best !== null && legend.total > best) celebrate();
  const again = startBar(device, t("end.again"), button(t("end.lobby"), toLobby));
  const recap = async () => (await fetched(import("../record/recap.js"))).openRecap(device, legend);
  const record = async () => (await fetched(import("../record/record.js"))).openRecord(device);
  /** @type {PlayedBoard[]} */
  let boards = [];
  const share = pictureButton(() => eveningPicture(legend, boards, clueOfTheNight(boards)));
  share.hidden = true;
  const writers = h("ol", { class: "writers", "aria-label": t("end.boards") });
  writers.dataset.boards = `${legend.points.length}`;
  const favourite = h("section", "favourite panel");
  const outOf = t("end.out_of", { maximum: legend.maximum });
  const total = h("h1", "total", h("b", {}, `${legend.total}`), " ", outOf);
  const verdict = [h("h2", {}, verdictOn(ending)), h("p", "small", kindOf(legend))];
  const more = [workButton(t("recap.title"), recap), workButton(t("record.title"), record), share];
  const parts = [
    h("div", "outcome", total, ...verdict),
    favourite,
    h("div", "keepsakes cluster", ...more),
  ];
  const evening = h("div", `evening ${arrangementOf(legend.points.length)}`, ...parts, writers);
  const element = h("div", "screen end", evening, again.element);

  const follow = followScoredBoards(device, game, (found) => {
    boards = found;
    share.hidden = false;
    redraw(writers, boards.length, () => boards.map(writerTile));
    const loved = clueOfTheNight(boards);
    redraw(favourite, loved, () => (loved ? favouriteClue(loved) : []));
  });
  return { element, update: (view) => (follow(view), again.update(view)) };
}

/** How a big screen, which can't scroll, shows this many boards. @param {number} boards */
function arrangementOf(boards) {
  if (boards > 12) return "listed packed";
  if (boards > 6 || hasLargeWords()) return "listed";
  return boards <= 3 ? "one-row" : "";
}

/** @param {PlayedBoard} board */
function writerTile({ writer, points, cards, clues, answer }) {
  const credit = h("p", "writer line", h("b", {}, h("bdi", {}, writer)), " ", pointsTag(points));
  return h("li", {}, credit, stillClover(clues, lyingIn(cards, answer)), cluesLine(clues));
}

/**
 * The most applauded. Among equals, a person's before a bot's, then one that the team found at
 * once, then one with a note. With no applause at all, it has to be one that they found.
 * @param {PlayedBoard[]} boards
 */
function clueOfTheNight(boards) {
  const all = boards.flatMap((board) =>
    FOUR.map((side) => ({ ...storyOf(board, side), writer: board.writer, bot: board.bot })),
  );
  const merit = (/** @type {(typeof all)[number]} */ { cheers, bot, miss, note }) =>
    8 * cheers + 4 * Number(!bot) + 2 * Number(!miss) + Number(!!note);
  return all
    .filter(({ cheers, miss }) => cheers || !miss)
    .sort((a, b) => merit(b) - merit(a))
    .at(0);
}

/** @param {import("../../frame/pictures.js").Favourite} favourite */
function favouriteClue({ clue, meant, note, writer, cheers }) {
  return [
    h("h2", {}, t("end.favourite")),
    clueLine(clue, meant),
    noteLine(note),
    h("p", "credit", h("bdi", {}, writer), cheers > 0 && cheerCount(cheers)),
  ];
}

/** @param {Ending} ending */
function verdictOn({ legend: { total }, best_before: best }) {
  if (best === null) return t("end.first");
  return t(total > best ? "end.beaten" : total === best ? "end.equalled" : "end.short", { best });
}
