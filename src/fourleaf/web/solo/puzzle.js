/** @import {KnownPuzzle} from "../ui/memory.js" */
/** @import {OwnView} from "./puzzle-results.js" */
import { stillClover } from "../board/still.js";
import { showRefusal } from "../frame/notice-page.js";
import { linkToShare, sharedUrl } from "../frame/share.js";
import { topBar } from "../frame/top-bar.js";
import { request } from "../net/http.js";
import { address } from "../ui/addresses.js";
import { field, form, linkButton, nameInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { knownPuzzles, preference, remember, solverToken } from "../ui/memory.js";
import { arriveAt, logo, showPage } from "../ui/page.js";
import { Refusal, refusedWith } from "../ui/refusal.js";
import { soloLanguage } from "../ui/word-language.js";
import { setWordLanguage } from "../ui/words.js";
import { noteClues } from "./own-puzzles.js";
import { keepLooking, solverList } from "./puzzle-results.js";
import { attemptsAt } from "./puzzle-solving.js";
import { puzzleWriting } from "./puzzle-writing.js";
import { stageOf } from "./saved-tables.js";
import { playAlone } from "./solitaire.js";

/** A puzzle link: for its writer, the board to write and then the results; for a friend, the board to solve. @param {string | undefined} code */
export async function showPuzzle(code) {
  try {
    code ||= await newPuzzle();
    const own = knownPuzzles().find((puzzle) => puzzle.code === code);
    const token = own?.token ?? solverToken();
    const view = await request(`/api/puzzles/${code}`, { token });
    setWordLanguage(view.lang);
    if (!own) await solve(code, token, view);
    else if (view.clues) showResults(own, view);
    else await write(own, view);
  } catch (error) {
    showRefusal(error, !refusedWith(error, "no_such_puzzle"), t("solo.again"));
  }
}

async function newPuzzle() {
  const { puzzle: code, token } = await request("/api/puzzles", { body: { lang: soloLanguage } });
  remember("puzzles", [{ code, token, clues: [], at: Date.now() }, ...knownPuzzles()]);
  history.replaceState(null, "", address(`/p/${code}`));
  return /** @type {string} */ (code);
}

/** @param {HTMLElement} screen */
function show(screen) {
  showPage(topBar(h("p", "title", t("puzzle.title"))), h("div", "room", h("main", {}, screen)));
  arriveAt(screen);
}

/** @param {KnownPuzzle} own @param {OwnView} view */
async function write(own, { lying }) {
  const name = await askName(t("puzzle.new"), t("puzzle.sign"));
  const screen = puzzleWriting({
    ...own,
    name,
    lying,
    keep: (clues, stage) => noteClues(own.code, clues, stage),
    onWritten: (view) => showResults(own, view),
  });
  show(screen);
}

/** @param {KnownPuzzle} own @param {OwnView} view */
function showResults({ code, token }, view) {
  noteClues(code, view.clues ?? [], "stored");
  const results = solverList();
  results.update(view.solvers);
  keepLooking(async () =>
    results.update((await request(`/api/puzzles/${code}`, { token })).solvers),
  );
  const link = linkToShare(sharedUrl(`/p/${code}`));
  show(
    h(
      "div",
      "column",
      h("section", "panel stack tight", h("h1", {}, t("puzzle.send")), link),
      h("section", "panel", h("h2", {}, t("puzzle.results")), results.element),
      stillClover(view.clues ?? [], view.lying),
      linkButton(t("puzzle.another"), "/p"),
    ),
  );
}

/** @param {string} code @param {string} token @param {import("./solitaire.js").Progress & {writer: string, lang: string}} view */
async function solve(code, token, view) {
  const writer = { name: view.writer };
  const name =
    view.attempts.length || stageOf(`/api/puzzles/${code}`) === "begun"
      ? (preference("name") ?? "?")
      : await askName(t("puzzle.from", writer), t("puzzle.seen", writer));
  playAlone(
    {
      title: t("guess.title", writer),
      subtitle: t("puzzle.title"),
      lang: view.lang,
      ...attemptsAt(code, token, name),
      afterwards: () => ({ notes: [], actions: [linkButton(t("puzzle.reply"), "/p", "primary")] }),
    },
    view,
  );
}

/** @param {string} title @param {string} why @returns {Promise<string>} */
function askName(title, why) {
  return new Promise((resolve) => {
    const input = nameInput(preference("name") ?? "");
    const go = async () => {
      const name = input.value.trim();
      if (!name) throw new Refusal({ error: "name_empty" });
      remember("name", name);
      resolve(name);
    };
    const asking = h("div", "panel", form(go, t("puzzle.go"), field(t("your_name"), input)));
    showPage(
      topBar(h("p", "title", "Fourleaf")),
      h("main", "column middle", logo("big-logo"), h("h1", {}, title), h("p", {}, why), asking),
    );
  });
}
