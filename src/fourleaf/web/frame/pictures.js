// Pictures to keep: of one board, and of a whole game.

/** @import {Legend, PlayedBoard} from "../net/protocol.js" */
import { storyOf } from "../board/clue-list.js";
import { FOUR, lyingIn } from "../board/geometry.js";
import { resultOf } from "../board/reveal/result.js";
import { dayOf, t } from "../ui/i18n.js";
import { capitals, isolated, unmarked } from "../ui/words.js";
import { COLOURS, Painter, WIDTH } from "./painter.js";

/** @typedef {ReturnType<typeof storyOf>} Story */
/** @typedef {Story & {writer: string}} Favourite */

const MIDDLE = WIDTH / 2;
const INSIDE = WIDTH - 120;
const FOOT = 100;
/** @param {number} size @param {number} width */
const quiet = (size, width) => ({ size, width, colour: COLOURS.soft });

/** @param {PlayedBoard} board */
export function boardPicture(board) {
  const stories = FOUR.map((side) => storyOf(board, side));
  const tall = Math.max(...stories.map(heightOf));
  const painter = new Painter(990 + 2 * (tall + 20) + FOOT);
  const { score, remark } = resultOf(board.points);
  heading(painter, t("guess.title", { name: board.writer }), `${score} · ${remark}`);
  painter.clover(board.clues, lyingIn(board.cards, board.answer), MIDDLE, 590, 740);
  stories.forEach((story, side) => {
    const [x, top] = [MIDDLE + (side % 2 ? 255 : -255), 990 + (side >> 1) * (tall + 20)];
    painter.box(x, top + tall / 2, 490, tall, 28, COLOURS.paper);
    tell(painter, story, x, top + (tall - heightOf(story)) / 2, 450);
  });
  return signed(painter);
}

/** @param {Legend} legend @param {PlayedBoard[]} boards @param {Favourite} [favourite] */
export function eveningPicture({ total, maximum, date }, boards, favourite) {
  const columns = [2, 4].includes(boards.length) ? 2 : 3;
  const cell = (WIDTH - 60) / columns;
  const below = 210 + Math.ceil(boards.length / columns) * (cell + 90);
  const tall = favourite ? heightOf(favourite) + 70 : 0;
  const painter = new Painter(below + tall + FOOT);
  heading(painter, `${total} ${t("end.out_of", { maximum })}`, dayOf(date));
  boards.forEach(({ writer, points, cards, clues, answer }, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, boards.length - row * columns);
    const x = MIDDLE + ((index % columns) - (inRow - 1) / 2) * cell;
    const top = 210 + row * (cell + 90);
    const width = cell - 30;
    painter.clover(clues, lyingIn(cards, answer), x, top + width / 2, width);
    painter.text(isolated(writer), x, top + cell + 2, { size: 38, width });
    painter.text(resultOf(points).score, x, top + cell + 44, quiet(30, width));
  });
  if (favourite) {
    painter.box(MIDDLE, below + tall / 2, INSIDE + 40, tall, 28, COLOURS.paper);
    const title = `${t("end.favourite")} · ${isolated(favourite.writer)}`;
    painter.text(title, MIDDLE, below + 48, quiet(36, INSIDE));
    tell(painter, favourite, MIDDLE, below + 70, INSIDE);
  }
  return signed(painter);
}

/** @param {Painter} painter @param {string} title @param {string} subtitle */
function heading(painter, title, subtitle) {
  painter.text(title, MIDDLE, 85, { size: 80, width: INSIDE });
  painter.text(subtitle, MIDDLE, 162, quiet(38, INSIDE));
}

/** @param {Story} story */
function heightOf({ miss, note }) {
  return 140 + (miss ? 38 : 0) + (note ? 66 : 0);
}

/** @param {Painter} painter @param {Story} story @param {number} x @param {number} top @param {number} width */
function tell(painter, { clue, meant, miss, note, cheers }, x, top, width) {
  const small = quiet(26, width);
  painter.tag(clue, x, top + 46, 38, width - 140);
  if (cheers) painter.text(`♥ ${cheers}`, x + width / 2 - 30, top + 46, quiet(30, 60));
  painter.text(capitals(unmarked(meant)), x, top + 104, { size: 40, width, font: "narrow" });
  const missed = miss && `${miss.label} ${capitals(unmarked(miss.pair))}`;
  if (missed) painter.text(missed, x, top + 146, { ...small, font: "narrow" });
  if (note) painter.paragraph(note, x, top + (miss ? 200 : 162), { ...small, font: "plain" });
}

/** @param {Painter} painter */
function signed(painter) {
  const type = { size: 40, width: INSIDE, colour: COLOURS.bed };
  painter.text("Fourleaf", MIDDLE, painter.canvas.height - FOOT / 2, type);
  return painter.canvas;
}
