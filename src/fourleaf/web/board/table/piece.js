import { fill, h, redraw } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { hasLargeWords } from "../../ui/theme.js";
import { asWord, capitals, forCapitals } from "../../ui/words.js";
import { Card } from "../card.js";
import { fit } from "../fit.js";
import { FOUR } from "../geometry.js";

/** A card in play: its controls, and its own place among the spares. */
export class Piece extends Card {
  grip = h("button", { type: "button", class: "grip" });
  turner = h("button", { type: "button", class: "turner" }, icon("turn"));
  /** One for each word, for screen readers. A keyboard has the arrow keys, and so fewer stops. */
  pickers = FOUR.map((edge) =>
    h("button", { type: "button", class: "picker", tabindex: -1, "data-edge": edge }),
  );
  putBack = h("button", { type: "button", class: "put-back" }, icon("back"), t("board.put_back"));
  #reading = h("p", { class: "reading", translate: "no" });
  home = h("div", "home", this.#reading, this.putBack);
  #hands = h("span", { class: "hands", "aria-hidden": "true" });

  /** @param {string[]} words */
  constructor(words) {
    super(words);
    this.element.append(this.grip, ...this.pickers, this.turner, this.#hands);
  }

  /**
   * @param {{label: string, movable: boolean, selected: boolean, edge: number | null, turnable: boolean, placed: boolean}} state
   *   `edge` is that of the word which is held
   */
  offer({ label, movable, selected, edge, turnable, placed }) {
    this.grip.setAttribute("aria-label", label);
    this.grip.setAttribute("aria-pressed", `${selected && edge === null}`);
    this.grip.setAttribute("aria-disabled", `${!movable}`);
    this.pickers.forEach((picker, at) => {
      picker.setAttribute("aria-label", t("say.word", { word: this.showing[at] }));
      picker.setAttribute("aria-pressed", `${at === edge}`);
      picker.hidden = !movable;
    });
    this.turner.setAttribute("aria-label", t("board.turn", { words: this.showing.join(", ") }));
    this.turner.hidden = !(movable && turnable) || hasLargeWords();
    this.putBack.hidden = !(selected && placed);
    this.#reading.hidden = !placed || selected;
    this.element.classList.toggle("selected", selected && edge === null);
    this.light("picked", edge);
  }

  /** @param {"picked" | "shown"} how by the player, or by a lesson @param {number | null} edge */
  light(how, edge) {
    this.edges.forEach((word, at) => word.classList.toggle(how, at === edge));
    if (how === "picked") this.element.dataset.picked = `${edge ?? ""}`;
  }

  /** While the card is on the clover, the gap it left shows a clue and its pair upright. @param {string[]} lines */
  showInGap(lines) {
    redraw(this.#reading, lines, () =>
      lines.map((text, index) => {
        const line = h(index ? "span" : "b", {}, h("span", asWord(text), forCapitals(text)));
        fit(line, capitals(text));
        return line;
      }),
    );
  }

  /** @param {import("../../net/protocol.js").PlayerView[]} players who is pointing at it */
  showHands(players) {
    fill(this.#hands, ...players.map((player) => h("span", `hue-${player.id % 6}`, player.name)));
  }
}
