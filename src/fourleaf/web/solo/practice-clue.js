// The end of the practice: one clue to write, and the referee's word on it.

import { turned } from "../board/geometry.js";
import { doneButton } from "../board/writing/writer.js";
import { WritingBoard } from "../board/writing/writing-board.js";
import { sampleBoard } from "../frame/sample.js";
import { request } from "../net/http.js";
import { linkButton } from "../ui/controls.js";
import { focus, h, setText } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { complain } from "../ui/notices.js";
import { settle } from "../ui/settle.js";
import { sound } from "../ui/sounds.js";

/** @param {number} points what the guessing scored @param {string} onward where the real game is */
export function practiceClue(points, onward) {
  const { lying, decoy } = sampleBoard();
  const cards = [decoy, lying[0]].map((words) => turned(words, 2));
  const pair = cards.map((words) => words[0]);
  const events = { onType: () => show(null), onEnter: ask };
  const clover = new WritingBoard([...cards, lying[2], lying[3]], [], events, [0]);
  const advice = h("p", "advice");
  const done = doneButton(t("write.done"), ask);
  const play = linkButton(t("practice.play"), onward, "primary");
  show(null);
  sound(points === 6 ? "six" : "right");
  const bar = h("div", "bar", done, play);
  return h("div", "screen writing practice-clue", advice, clover.element, bar);

  /** @param {import("../net/protocol.js").RulingView | null} ruling */
  function show(ruling) {
    const allowed = !!ruling && ruling.verdict !== "illegal";
    clover.showRulings(clover.clues, [ruling]);
    const scored = t(points === 6 ? "practice.perfect" : "practice.scored", { count: points });
    setText(advice, allowed ? t("practice.done") : `${scored} ${t("practice.write")}`);
    [done.hidden, play.hidden] = [allowed, !allowed];
    if (allowed) settle();
    if (ruling) focus(allowed ? play : clover.inputs[0]);
  }

  async function ask() {
    const [clue] = clover.clues;
    const body = { clue, pair, lang: document.documentElement.lang };
    const ruled = await request("POST /api/practice/ruling", { body }).catch(complain);
    if (ruled && clue === clover.clues[0]) show(ruled.ruling);
  }
}
