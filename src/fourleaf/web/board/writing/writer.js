// One person writes a board's four clues: in a game, for a puzzle link, or for a pin.

/** @import {RulingView} from "../../net/protocol.js" */
import { button, outlinedIcon } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { complain } from "../../ui/notices.js";
import { confirmed } from "../../ui/sheet.js";
import { oneAtATime } from "../../ui/timing.js";
import { sentenceFor, WritingBoard } from "./writing-board.js";

/**
 * @typedef {object} Writing
 * @property {() => void} onType
 * @property {(clues: string[]) => Promise<RulingView[]>} rule
 * @property {(clues: string[], keep: boolean) => Promise<unknown>} submit `keep` stands by doubtful clues
 * @property {() => unknown} openNotes
 */

/** A whole screen. @param {string[][]} lying @param {string[]} begun @param {Writing} writing @param {...Node} below */
export function writer(lying, begun, { onType, rule, submit, openNotes }, ...below) {
  const handIn = oneAtATime(async () => {
    const { clues } = clover;
    const rulings = await rule(clues);
    const [illegal, doubtful] = ["illegal", "doubtful"].map((verdict) =>
      [...rulings.keys()].filter((side) => rulings[side].verdict === verdict),
    );
    if (illegal.length) return clover.goTo(illegal[0]);
    const doubts = doubtful.map((side) => rulings[side]);
    if (doubts.length && (await wantsToChange(doubts))) return clover.goTo(doubtful[0]);
    await submit(clues, doubts.length > 0);
  });

  /** On to the next blank leaf, and when there is none, hand in. */
  function press() {
    if (clover.nextBlank === undefined) handIn().catch(complain);
    else clover.goTo(clover.nextBlank);
  }

  function nameButton() {
    setText(done, t(clover.nextBlank === undefined ? "write.done" : "write.next"));
  }

  const done = doneButton("", press);
  const clover = new WritingBoard(lying, begun, {
    onType: () => (nameButton(), onType()),
    onEnter: press,
  });
  const bar = h("div", "bar", outlinedIcon("pencil", t("note.add"), openNotes), done);
  const element = h("div", "screen writing", clover.element, ...below, bar);
  element.addEventListener("focusin", nameButton);
  nameButton();
  return {
    element,
    clover,
    /** A leaf that is still blank is not faulted. @param {string[]} clues @param {RulingView[]} rulings */
    showRulings(clues, rulings) {
      clover.showRulings(
        clues,
        rulings.map((ruling, side) => (clues[side] ? ruling : null)),
      );
      nameButton();
    },
  };
}

/** It leaves the focus in the field: a keyboard that closed would move it from under the tap. @param {string} label @param {() => unknown} press */
export function doneButton(label, press) {
  const element = button(label, press, "primary");
  element.addEventListener("mousedown", (event) => event.preventDefault());
  return element;
}

/** @param {RulingView[]} doubts */
function wantsToChange(doubts) {
  const [title, keep] = ["doubt.title", "doubt.keep"].map((key) =>
    t(key, { count: doubts.length }),
  );
  const list = h("ul", "stack tight", ...doubts.map((doubt) => h("li", {}, sentenceFor(doubt))));
  return confirmed(title, list, t("doubt.change"), keep, true);
}
