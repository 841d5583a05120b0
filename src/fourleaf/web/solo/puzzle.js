import { showRefusal } from "../frame/notice-page.js";
import { topBar } from "../frame/top-bar.js";
import { request } from "../net/http.js";
import { address } from "../ui/addresses.js";
import { field, form, linkButton, nameInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { knownPuzzles, preference, remember, solverToken } from "../ui/memory.js";
import { logo, showPage } from "../ui/page.js";
import { Refusal, refusedWith } from "../ui/refusal.js";
import { soloLanguage } from "../ui/word-language.js";
import { showOwnPuzzle } from "./puzzle-writing.js";
import { stageOf } from "./saved-tables.js";
import { playAlone } from "./solitaire.js";

/** A puzzle link: for its writer, the board to write and then the results; for a friend, the board to solve. @param {string | undefined} code */
export async function showPuzzle(code) {
  try {
    code ||= await newPuzzle();
    const own = knownPuzzles().find((puzzle) => puzzle.code === code);
    const [path, token] = [`/api/puzzles/${code}`, own?.token ?? solverToken()];
    const view = await request(path, { token });
    if (own) await showOwnPuzzle(own, view, () => askName(t("puzzle.new"), t("puzzle.sign")));
    else await solve(path, token, view);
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

/** @param {string} path @param {string} token @param {import("./solitaire.js").Progress & {writer: string, lang: string}} view */
async function solve(path, token, view) {
  const writer = { name: view.writer };
  const name =
    view.attempts.length || stageOf(path) === "begun"
      ? (preference("name") ?? "?")
      : await askName(t("puzzle.from", writer), t("puzzle.seen", writer));
  playAlone(
    {
      title: t("guess.title", writer),
      subtitle: t("puzzle.title"),
      lang: view.lang,
      kept: { id: path, load: () => request(path, { token }) },
      check: (layout, attempt) =>
        request(`${path}/attempts`, { token, body: { layout, attempt, name } }),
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
