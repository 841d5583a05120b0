/** @import {RulingView} from "../../net/protocol.js" */
import { fill, focus, h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { AS_TYPED, isEnter } from "../../ui/input.js";
import { asWord, marked } from "../../ui/words.js";
import { Card } from "../card.js";
import { Clover } from "../clover.js";
import { pairText } from "../describe.js";
import { fit } from "../fit.js";
import { FOUR, pairOn, quarter } from "../geometry.js";

const VERDICT_ICONS = /** @type {const} */ ({ legal: "tick", doubtful: "help", illegal: "close" });
// A joiner stays after a letter that it shapes, or inside an emoji, as in languages/letters.py.
const JOINERS =
  /((?:[\u0600-\u1cff\u2190-\u2bff\u{1f000}-\u{1faff}]|\ufe0f)[\u200c\u200d])|[\u200c\u200d]/gu;

/** A clue as the server will store it. @param {string} typed */
export function tidy(typed) {
  return typed
    .replace(/(?![\u200c\u200d])\p{Cf}/gu, "")
    .replace(JOINERS, (_, before) => before ?? "")
    .replace(/\s+/g, " ")
    .trim();
}

/** @param {RulingView} ruling */
export function sentenceFor(ruling) {
  const { reason } = ruling;
  const details = { ...ruling.details };
  for (const name of ["clue", "keyword", "suggestion"]) details[name] &&= marked(details[name]);
  const sentence = t(`ruling.${details.wording ?? reason ?? "legal"}`, details);
  return details.suggestion ? `${sentence} ${t("ruling.did_you_mean", details)}` : sentence;
}

/** The writer's clover. The side being written turns to the top, where its pair reads upright. */
export class WritingBoard {
  side = 0;
  #clover = new Clover();
  #lying;
  #cards;
  #badges = FOUR.map(() => h("span", "verdict"));
  #pair = h("h1", "pair");
  #remark = h("p", { class: "remark", id: "remark", role: "status" });
  /** @type {{clues: string[], rulings: (RulingView | null)[]}} */
  #ruled = { clues: [], rulings: [] };

  /**
   * @param {string[][]} lying @param {string[]} clues
   * @param {{onType: () => void, onEnter: () => void}} events
   * @param {number[]} [sides] those that are to be written
   */
  constructor(lying, clues, { onType, onEnter }, sides = FOUR) {
    this.#lying = lying;
    this.#cards = lying.map((words) => new Card(words));
    this.#cards.forEach((card, slot) => this.#clover.slots[slot].append(card.element));
    this.inputs = sides.map((side) => {
      const [first = "", second = ""] = pairOn(lying, side);
      const input = h("input", {
        value: clues[side] ?? "",
        maxlength: 60,
        placeholder: t("write.placeholder"),
        ...AS_TYPED,
        ...asWord(first),
        enterkeyhint: side < sides.length - 1 ? "next" : "done",
        "aria-label": t("write.clue_for", { first, second }),
        "aria-describedby": "remark",
        onfocus: () => this.#turnTo(side),
        oninput: () => (this.#draw(), onType()),
        onkeydown: (event) => isEnter(event) && onEnter(),
        onmousedown: (event) => {
          if (side === this.side) return;
          event.preventDefault(); // or the browser scrolls to where the leaf was
          this.goTo(side);
        },
      });
      this.#clover.leaves[side].append(input, this.#badges[side]);
      return input;
    });
    this.#clover.element.classList.add("still");
    new ResizeObserver(([{ contentRect }]) =>
      this.element.style.setProperty("--leaf-px", `${contentRect.width}`),
    ).observe(this.#clover.leaves[0]);
    this.element = h("div", "writing-board", this.#pair, this.#remark, this.#clover.element);
    this.#draw();
  }

  get clues() {
    return this.inputs.map((input) => tidy(input.value));
  }

  /** The next side, clockwise, that has no clue. */
  get nextBlank() {
    return [1, 2, 3].map((step) => quarter(this.side + step)).find((side) => !this.clues[side]);
  }

  /** @param {number} side */
  goTo(side) {
    focus(this.inputs[side]);
    this.#turnTo(side);
  }

  /** @param {string[]} clues the ones that were ruled on @param {(RulingView | null)[]} rulings */
  showRulings(clues, rulings) {
    this.#ruled = { clues, rulings };
    this.#draw();
  }

  /** @param {number} side */
  #turnTo(side) {
    if (side === this.side) return;
    this.side = side;
    // With a keyboard open, the browser may scroll to the leaf while it is still on its way up.
    this.#clover.turnTo(-side).then(() => scrollTo(0, 0));
    this.#cards.forEach((card) => card.turnTo(this.#clover.turn, false));
    this.#draw();
  }

  #draw() {
    const rulings = this.clues.map((clue, side) =>
      clue === this.#ruled.clues[side] ? this.#ruled.rulings[side] : null,
    );
    rulings.forEach((ruling, side) => {
      fit(this.inputs[side], this.inputs[side].value);
      this.#badges[side].dataset.verdict = ruling?.verdict ?? "";
      this.inputs[side].setAttribute("aria-invalid", `${ruling?.verdict === "illegal"}`);
      fill(this.#badges[side], ruling && icon(VERDICT_ICONS[ruling.verdict]));
    });
    const ruling = rulings[this.side];
    setText(this.#pair, pairText(pairOn(this.#lying, this.side)));
    setText(this.#remark, ruling ? sentenceFor(ruling) : t("write.hint"));
    this.#remark.dataset.verdict = ruling?.verdict ?? "";
  }
}
