import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";

/**
 * Where the spare cards lie. It never scrolls, because a swipe there is a drag. If there is no room
 * for them all, they take turns, and the last place holds a button that shows the next few.
 */
export class Tray {
  #homes;
  #perPage;
  #page = 0;
  #count = h("b");
  more = h("button", { type: "button", class: "more" }, this.#count, " ", t("board.more"));

  /** @param {HTMLElement[]} homes each card's own place */
  constructor(homes) {
    this.#homes = homes;
    this.#perPage = homes.length;
    const attributes = { class: "tray cluster", role: "group", "aria-label": t("board.spares") };
    this.element = h("div", attributes, ...homes, this.more);
  }

  /** @param {number} places how many there is room for */
  resize(places) {
    const first = this.#page * this.#perPage;
    this.#perPage = places < this.#homes.length ? places - 1 : this.#homes.length;
    this.show(first);
  }

  /** Turns to the page that has this card's place. @param {number} card */
  show(card) {
    this.#page = Math.floor(card / this.#perPage);
    this.draw();
  }

  showNext() {
    const first = (this.#page + 1) * this.#perPage;
    this.show(first < this.#homes.length ? first : 0);
  }

  draw() {
    this.#homes.forEach((home, card) => {
      home.hidden = Math.floor(card / this.#perPage) !== this.#page;
    });
    const unseen = this.#homes.filter((home) => home.hidden && home.querySelector(".card"));
    setText(this.#count, unseen.length ? `+${unseen.length}` : "");
    this.more.hidden = this.#perPage === this.#homes.length;
    this.element.classList.toggle("paged", !this.more.hidden);
  }
}
