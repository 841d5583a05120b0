/** @import {Slate} from "../board/slate.js" */
/** @import {RulingView} from "../net/protocol.js" */
import { sentenceFor } from "../board/slate.js";
import { button } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { complain } from "../ui/notices.js";
import { confirmed } from "../ui/sheet.js";

/**
 * The writer's one button: on to the next blank leaf, and when there is none, hand in.
 * @param {() => Slate} getSlate
 * @param {(clues: string[]) => Promise<RulingView[]>} rule
 * @param {(clues: string[], keep: boolean) => Promise<unknown>} submit
 */
export function handInButton(getSlate, rule, submit) {
  let busy = false;

  async function handIn() {
    const slate = getSlate();
    const clues = slate.clues;
    const rulings = await rule(clues);
    const sides = (/** @type {string} */ verdict) =>
      [...rulings.keys()].filter((side) => rulings[side].verdict === verdict);
    const [illegal, doubtful] = [sides("illegal"), sides("doubtful")];
    if (illegal.length) return slate.goTo(illegal[0]);
    if (doubtful.length) {
      const doubts = doubtful.map((side) => h("li", {}, sentenceFor(rulings[side])));
      const [title, keep] = ["title", "keep"].map((key) =>
        t(`doubt.${key}`, { count: doubts.length }),
      );
      if (!(await confirmed(title, h("ul", "stack tight", ...doubts), keep, t("doubt.change")))) {
        return slate.goTo(doubtful[0]);
      }
    }
    await submit(clues, doubtful.length > 0);
  }

  async function press() {
    const slate = getSlate();
    const blank = slate.nextBlank;
    if (blank !== undefined) return slate.goTo(blank);
    if (busy) return;
    busy = true;
    await handIn().catch(complain);
    busy = false;
  }

  const element = button("", press, "primary");
  // Keep the focus in the field: a keyboard that closed would move this button from under the tap.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  const relabel = () =>
    setText(element, t(getSlate().nextBlank === undefined ? "write.done" : "write.next"));
  return { element, press, relabel };
}
