/** @import {WritingBoard} from "./writing-board.js" */
/** @import {RulingView} from "../../net/protocol.js" */
import { button } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { complain } from "../../ui/notices.js";
import { confirmed } from "../../ui/sheet.js";
import { sentenceFor } from "./writing-board.js";

/**
 * The writer's one button: on to the next blank leaf, and when there is none, hand in.
 * @param {() => WritingBoard} getBoard
 * @param {(clues: string[]) => Promise<RulingView[]>} rule
 * @param {(clues: string[], keep: boolean) => Promise<unknown>} submit
 */
export function handInButton(getBoard, rule, submit) {
  let busy = false;

  async function handIn() {
    const clover = getBoard();
    const clues = clover.clues;
    const rulings = await rule(clues);
    const sides = (/** @type {string} */ verdict) =>
      [...rulings.keys()].filter((side) => rulings[side].verdict === verdict);
    const [illegal, doubtful] = [sides("illegal"), sides("doubtful")];
    if (illegal.length) return clover.goTo(illegal[0]);
    if (doubtful.length) {
      const doubts = doubtful.map((side) => h("li", {}, sentenceFor(rulings[side])));
      const [title, keep] = ["title", "keep"].map((key) =>
        t(`doubt.${key}`, { count: doubts.length }),
      );
      if (
        await confirmed(title, h("ul", "stack tight", ...doubts), t("doubt.change"), keep, true)
      ) {
        return clover.goTo(doubtful[0]);
      }
    }
    await submit(clues, doubtful.length > 0);
  }

  async function press() {
    const clover = getBoard();
    const blank = clover.nextBlank;
    if (blank !== undefined) return clover.goTo(blank);
    if (busy) return;
    busy = true;
    await handIn().catch(complain);
    busy = false;
  }

  const element = button("", press, "primary");
  // Keep the focus in the field: a keyboard that closed would move this button from under the tap.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  const relabel = () =>
    setText(element, t(getBoard().nextBlank === undefined ? "write.done" : "write.next"));
  return { element, press, relabel };
}
