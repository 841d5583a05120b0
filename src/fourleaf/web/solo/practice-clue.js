// The end of the practice: one clue to write, and the referee's word on it.

import { Card } from "../board/card.js";
import { Clover } from "../board/clover.js";
import { pairText } from "../board/describe.js";
import { fit } from "../board/fit.js";
import { turned } from "../board/geometry.js";
import { sentenceFor, tidy } from "../board/writing/writing-board.js";
import { sampleBoard } from "../frame/sample.js";
import { request } from "../net/http.js";
import { button, linkButton } from "../ui/controls.js";
import { focus, h, setText } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { AS_TYPED, isEnter } from "../ui/input.js";
import { complain } from "../ui/notices.js";
import { settle } from "../ui/settle.js";
import { sound } from "../ui/sounds.js";

/** @param {number} points what the guessing scored @param {string} onward where the real game is */
export function practiceClue(points, onward) {
  const { lying, decoy } = sampleBoard();
  const cards = [decoy, lying[0]].map((words) => turned(words, 2));
  const pair = cards.map((words) => words[0]);
  const input = h("input", {
    maxlength: 60,
    placeholder: t("write.placeholder"),
    ...AS_TYPED,
    enterkeyhint: "done",
    "aria-label": t("write.clue_for", { first: pair[0], second: pair[1] }),
    "aria-describedby": "remark",
    oninput: () => show(null),
    onkeydown: (event) => isEnter(event) && ask(),
  });
  const clover = new Clover();
  clover.leaves[0].append(input);
  [...cards, lying[2], lying[3]].forEach((words, slot) =>
    clover.slots[slot].append(new Card(words).element),
  );
  const remark = h("p", { class: "remark", id: "remark", role: "status" });
  const advice = h("p", "advice");
  const done = button(t("write.done"), ask, "primary");
  // A keyboard that closed would move this button from under the tap.
  done.addEventListener("mousedown", (event) => event.preventDefault());
  const play = linkButton(t("practice.play"), onward, "primary");
  const heading = h("h1", { class: "pair", translate: "no" }, pairText(pair));
  const board = h("div", "writing-board", heading, remark, clover.element);
  show(null);
  sound(points === 6 ? "six" : "right");
  return h("div", "screen writing practice-clue", advice, board, h("div", "bar", done, play));

  /** @param {import("../net/protocol.js").RulingView | null} ruling */
  function show(ruling) {
    const allowed = !!ruling && ruling.verdict !== "illegal";
    fit(input, input.value);
    input.setAttribute("aria-invalid", `${ruling?.verdict === "illegal"}`);
    setText(remark, ruling ? sentenceFor(ruling) : t("write.hint"));
    remark.dataset.verdict = ruling?.verdict ?? "";
    const scored = t(points === 6 ? "practice.perfect" : "practice.scored", { count: points });
    setText(advice, allowed ? t("practice.done") : `${scored} ${t("practice.write")}`);
    [done.hidden, play.hidden] = [allowed, !allowed];
    if (allowed) settle();
    if (ruling) focus(allowed ? play : input);
  }

  async function ask() {
    const clue = tidy(input.value);
    const body = { clue, pair, lang: document.documentElement.lang };
    try {
      const { ruling } = await request("POST /api/practice/ruling", { body });
      if (clue === tidy(input.value)) show(ruling);
    } catch (error) {
      complain(error);
    }
  }
}
