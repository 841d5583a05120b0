import { fill, h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { Card } from "./card.js";

/** A card in play: its controls, and its own place among the spares. */
export class Piece extends Card {
  grip = h("button", { type: "button", class: "grip" });
  turner = h("button", { type: "button", class: "turner" }, icon("turn"));
  putBack = h("button", { type: "button", class: "put-back" }, icon("back"), t("board.put_back"));
  home = h("div", "home", this.putBack);
  #hands = h("span", { class: "hands", "aria-hidden": "true" });

  /** @param {string[]} words */
  constructor(words) {
    super(words);
    this.element.append(this.grip, this.turner, this.#hands);
  }

  /** @param {{label: string, movable: boolean, selected: boolean, turnable: boolean, placed: boolean}} state */
  offer({ label, movable, selected, turnable, placed }) {
    this.grip.setAttribute("aria-label", label);
    this.grip.setAttribute("aria-pressed", `${selected}`);
    this.grip.setAttribute("aria-disabled", `${!movable}`);
    this.turner.setAttribute("aria-label", t("board.turn", { words: this.showing.join(", ") }));
    this.turner.hidden = !(movable && turnable);
    this.putBack.hidden = !(selected && placed);
    this.element.classList.toggle("selected", selected);
  }

  /** @param {import("../net/protocol.js").PlayerView[]} players who is pointing at it */
  showHands(players) {
    fill(this.#hands, ...players.map((player) => h("span", `hue-${player.id % 6}`, player.name)));
  }
}
