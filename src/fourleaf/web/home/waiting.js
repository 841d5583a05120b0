// What waits for this person: a game that is on, boards to solve, news of their own, and the daily.

/** @import {KnownPuzzle} from "../memory/puzzles.js" */
/** @import {KnownRoom} from "../memory/rooms.js" */
import { stageOf } from "../board/table/saved-tables.js";
import { dailyOn, streakOn } from "../memory/dailies.js";
import { changePuzzle, knownPuzzles } from "../memory/puzzles.js";
import { isSolo, knownRooms } from "../memory/rooms.js";
import { newsSentence, pinPath, pinSeatsIn, unseenNews } from "../room/pinboard/pins.js";
import { pathIn } from "../room/seats/aside.js";
import { shareDaily } from "../solo/daily-sharing.js";
import { dailyId } from "../solo/daily.js";
import { resultCount, writersView } from "../solo/puzzle-solving.js";
import { address } from "../ui/addresses.js";
import { button } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { dotted, fewOf, listOf, sentences, t, today } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { settle } from "../ui/settle.js";
import { onReturn } from "../ui/timing.js";
import { soloLanguage } from "../ui/word-language.js";
import { marked } from "../ui/words.js";

/** @typedef {{rank: number, text: string, about: string, path: string}} Item */

const [MOST_ROOMS, MOST_PUZZLES] = [12, 5]; // the latest
const AT_FIRST = 3; // rows, so that the main button stays in sight
const LOOK_AGAIN_MS = 60_000;

/** Hidden while nothing is waiting. @param {() => void} onLooked */
export function waitingList(onLooked) {
  const list = h("ul", "pins waiting");
  const element = h("section", { "aria-label": t("home.waiting"), hidden: true }, list);
  const rooms = knownRooms().slice(0, MOST_ROOMS);
  const puzzles = knownPuzzles().slice(0, MOST_PUZZLES);
  const sources = [
    ...rooms.map((one) => () => itemsIn(one)),
    ...puzzles.map((one) => () => newsOf(one)),
  ];
  /** @type {Item[][]} by source. One that can't be reached keeps what it had. */
  const found = sources.map(() => []);
  let most = AT_FIRST;

  function draw() {
    const items = found.flat().sort((a, b) => a.rank - b.rank);
    const shown = items.length > most ? items.slice(0, most - 1) : items;
    const showAll = () => ((most = Infinity), draw());
    const more =
      shown.length < items.length &&
      h("li", {}, button(t("home.more", { count: items.length - shown.length }), showAll, "quiet"));
    if (Math.min(items.length, most) !== list.children.length) settle(); // all that is below has moved
    redraw(list, [shown, items.length], () => [...shown.map(row), more]);
    element.hidden = !items.length;
  }

  async function refresh() {
    await Promise.allSettled(sources.map(async (source, at) => (found[at] = await source())));
    draw();
    onLooked();
  }

  refresh();
  const lookAgain = () => element.isConnected && !document.hidden && refresh();
  onReturn(lookAgain);
  setInterval(lookAgain, LOOK_AGAIN_MS);
  return element;
}

/** @param {KnownRoom} room @returns {Promise<Item[]>} */
async function itemsIn({ code, names }) {
  const seats = await pinSeatsIn(code, 1);
  return seats.flatMap(({ seat, listing }, at) => {
    shareDaily(seat).catch(() => null);
    const group = isSolo(code) ? "" : listing.title || fewOf(names);
    const whose = seat.shared ? t("home.for", { name: seat.name }) : "";
    const about = dotted(group, whose);
    const items = unseenNews(seat, listing).map((news) => ({
      rank: 3,
      text: newsSentence(news),
      about,
      path: pinPath(seat, news.puzzle),
    }));
    if ((listing.starting || listing.running) && at === 0) {
      const text = t(
        isSolo(code) ? "home.solo_on" : listing.starting ? "home.starting" : "home.running",
      );
      items.push({ rank: isSolo(code) ? 2 : 0, text, about: group, path: pathIn(code) });
    }
    if (listing.waiting) {
      const text = t("home.to_solve", { group: group || t("pins.title"), count: listing.waiting });
      items.push({ rank: 1, text, about: whose, path: pinPath(seat, listing.pins[0].puzzle) });
    }
    return items;
  });
}

/** It also learns what became of clues that were sent with no reply. @param {KnownPuzzle} puzzle @returns {Promise<Item[]>} */
async function newsOf({ code, token, stage, seen = 0 }) {
  const view = stage && (await writersView(code, token));
  if (!view?.clues) return [];
  changePuzzle(code, { clues: view.clues, stage: "stored" });
  const count = resultCount(view) - seen;
  const about = listOf(view.clues.map(marked));
  return count > 0
    ? [{ rank: 3, text: t("home.puzzle_news", { count }), about, path: `/p/${code}` }]
    : [];
}

/** Today's daily: to play, to finish, or its result. */
export function dailyRow() {
  const element = h("ul", "pins daily-row");
  function draw() {
    const points = dailyOn(soloLanguage, today())?.points ?? null;
    const count = streakOn(today()).running;
    const begun = stageOf(dailyId(today(), soloLanguage)) === "begun";
    const standing =
      points === null
        ? t(begun ? "home.daily_begun" : "home.daily_about")
        : t("home.daily_done", { count: points });
    const about = sentences(standing, count > 0 && t("home.streak", { count }));
    redraw(element, about, () => [
      row({ rank: 0, text: t("daily.title"), about, path: "/daily" }, 0),
    ]);
  }
  draw();
  onReturn(draw);
  return element;
}

/** @param {Item} item @param {number} index */
function row({ text, about, path }, index) {
  const what = h("span", "who", h("b", {}, text), " ", about && h("span", "small", about));
  return h(
    "li",
    {},
    h("a", { class: "line", href: address(path), "data-key": `${index}` }, what, icon("on")),
  );
}
