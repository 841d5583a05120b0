/** @import {KnownPuzzle} from "../memory/puzzles.js" */
/** @import {WritersView} from "../net/protocol.js" */
import { stillClover } from "../board/still.js";
import { stageOf } from "../board/table/saved-tables.js";
import { showRefusal } from "../frame/notice-page.js";
import { linkToShare, withSharedUrl } from "../frame/share.js";
import { titledPage, topBar } from "../frame/top-bar.js";
import { notMe, notMeIcon } from "../frame/who.js";
import { myName, note } from "../memory/people.js";
import { changePuzzle, knownPuzzles, rememberPuzzle } from "../memory/puzzles.js";
import { request } from "../net/http.js";
import { goTo, showAddress } from "../ui/addresses.js";
import { field, form, linkButton, nameInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { centred, showPage } from "../ui/page.js";
import { refusedWith } from "../ui/refusal.js";
import { askingButton } from "../ui/sheet.js";
import { onReturn } from "../ui/timing.js";
import { soloLanguage } from "../ui/word-language.js";
import { setWordLanguage } from "../ui/words.js";
import { solverList } from "./puzzle-results.js";
import {
  attemptsAt,
  deletePuzzle,
  resultCount,
  solversView,
  writersView,
} from "./puzzle-solving.js";
import { puzzleWriting } from "./puzzle-writing.js";
import { furthest, playAlone } from "./solitaire.js";

const REFRESH_MS = 5000; // a link has no room, and so no socket

/** A puzzle link: for its writer, the board to write and then the results; for a friend, the board to solve. @param {string | undefined} code */
export async function showPuzzle(code) {
  try {
    code ||= await newPuzzle();
    const own = knownPuzzles().find((puzzle) => puzzle.code === code);
    if (!own) return await solve(code);
    const view = await writersView(code, own.token);
    setWordLanguage(view.lang);
    if (view.clues) showResults(own, view);
    else await write(own, view);
  } catch (error) {
    const isGone = refusedWith(error, "no_such_puzzle");
    if (isGone && code) rememberPuzzle(code, null);
    showRefusal(error, !isGone, t("solo.again"));
  }
}

async function newPuzzle() {
  const { puzzle, token } = await request("POST /api/puzzles", { body: { lang: soloLanguage } });
  rememberPuzzle(puzzle, { token, clues: [], at: Date.now() });
  showAddress(`/p/${puzzle}`);
  return puzzle;
}

/** @param {KnownPuzzle} own @param {WritersView} view */
async function write(own, { lying }) {
  if (!myName() || !own.clues.length) await askName(t("puzzle.new"), t("puzzle.sign"));
  const screen = puzzleWriting({
    ...own,
    name: myName(),
    lying,
    keep: (clues, stage) => changePuzzle(own.code, { clues, ...(stage && { stage }) }),
    onWritten: (view) => showResults(own, view),
  });
  titledPage(t("puzzle.title"))(screen);
}

/** @param {KnownPuzzle} own @param {WritersView} view */
function showResults({ code, token }, view) {
  const results = solverList();
  /** @param {WritersView} latest */
  function follow(latest) {
    results.update(latest.solvers);
    changePuzzle(code, { clues: latest.clues ?? [], stage: "stored", seen: resultCount(latest) });
  }
  const look = () => document.hidden || writersView(code, token).then(follow, () => null);
  follow(view);
  setInterval(look, REFRESH_MS);
  onReturn(look);
  const lasts = h("p", "small", t("puzzle.fleeting"));
  const link = withSharedUrl(
    `/p/${code}`,
    (url, ends) => [linkToShare(url), ends && lasts],
    "tight",
  );

  async function remove() {
    await deletePuzzle(code, token);
    goTo("/");
  }

  const screen = h(
    "div",
    "column",
    h("section", "panel stack tight", h("h1", {}, t("puzzle.send")), link),
    h("section", "panel", h("h2", {}, t("puzzle.results")), results.element),
    stillClover(view.clues ?? [], view.lying),
    linkButton(t("puzzle.another"), "/p"),
    askingButton(t("puzzle.delete"), t("puzzle.delete_text"), remove, { kind: "quiet" }),
    notMe(),
  );
  titledPage(t("puzzle.title"))(screen);
}

/** @param {string} code */
async function solve(code) {
  const { token, progress } = await furthest((solver) => solversView(code, solver));
  const [writer, id] = [{ name: progress.writer }, `/api/puzzles/${code}`];
  const begun = progress.attempts.length || (stageOf(id) === "begun" && myName());
  if (!begun) await askName(t("puzzle.from", writer), t("puzzle.seen", writer));
  playAlone(progress, {
    title: t("guess.title", writer),
    subtitle: t("puzzle.title"),
    lang: progress.lang,
    id,
    corner: notMeIcon(),
    ...attemptsAt(code, token, () => myName() || "?"),
    afterwards: () => ({
      extras: notMe(),
      actions: [linkButton(t("puzzle.reply"), "/p", "primary")],
    }),
  });
}

/** The server checks it now, so that it can't refuse it after a whole board. @param {string} title @param {string} why @returns {Promise<void>} */
function askName(title, why) {
  return new Promise((resolve) => {
    const input = nameInput(myName());
    const go = async () => {
      note("name", (await request("POST /api/names", { body: { name: input.value } })).name);
      resolve();
    };
    const asking = h("div", "panel", form(go, t("puzzle.go"), field(t("your_name"), input)));
    const main = centred(h("h1", {}, title), h("p", {}, why), asking, notMe());
    showPage(topBar(h("p", "title", "Fourleaf")), main);
  });
}
