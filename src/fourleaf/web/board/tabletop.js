/** @import {Spread} from "./moves.js" */
/** @import {Place, TakeBack, Turn} from "../net/protocol.js" */
import { iconButton } from "../ui/controls.js";
import { animate, focus, h, redraw } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { instruction } from "../ui/input.js";
import { announce } from "../ui/notices.js";
import { openSheet } from "../ui/sheet.js";
import { Clover } from "./clover.js";
import { describeCard, describeChanges, describeSlot, pairItems, pairList } from "./describe.js";
import { dragCard } from "./drag.js";
import { FOUR, lyingIn, quarter } from "./geometry.js";
import { watchGestures } from "./gestures.js";
import { slotOf } from "./moves.js";
import { Piece } from "./piece.js";
import { gridFor, watchStage } from "./sizing.js";
import { Tray } from "./tray.js";

/**
 * @typedef {object} TabletopEvents
 * @property {(move: Place | Turn | TakeBack) => void} onMove
 * @property {(card: number | null) => void} onAttend a card is picked up, pointed at or let go
 */

/** The clover and the spare cards of one board. Drags, taps and keys all end in the same moves. */
export class Tabletop {
  /** @type {number | null} */
  selected = null;
  #table;
  #events;
  #tray;
  #active = false;
  #clover = new Clover();
  #targets = FOUR.map(() => h("button", { type: "button", class: "target" }));
  #pairs = h("ul", { class: "pairs", "aria-label": t("board.pairs") });

  /** @param {Spread} table @param {TabletopEvents} events */
  constructor(table, events) {
    this.#table = table;
    this.#events = events;
    this.pieces = table.cards.map((words) => new Piece(words));
    this.#clover.writeClues(table.clues);
    this.#clover.slots.forEach((slot, index) => slot.append(this.#targets[index]));
    this.#tray = new Tray(this.pieces.map((piece) => piece.home));
    const tray = this.#tray.element;
    const tools = h(
      "div",
      "board-tools",
      iconButton("list", t("board.pairs"), () => this.#openPairs()),
      iconButton("spin", t("board.turn_view"), () => this.#turnView()),
    );
    const board = h("div", "board", tools, this.#clover.element);
    this.area = h("div", "tabletop", board, h("div", "beside", this.#pairs, tray));
    this.element = h("div", "stage", this.area);
    watchStage(this.element, (stage) => this.#resize(stage));
    for (const part of [this.#clover.element, tray]) {
      watchGestures(part, { tap: (c) => this.#tap(c), grab: (c, x, y) => this.#grab(c, x, y) });
    }
    this.area.addEventListener("keydown", (event) => this.#press(event));
    this.area.addEventListener("pointerover", (event) => this.#hover(event));
    this.area.addEventListener("pointerleave", (event) => this.#hover(event));
    this.#draw(false);
  }

  /** @param {Spread} table @param {boolean} active whether this player may move cards */
  update(table, active) {
    if (table.attempts.length === this.#table.attempts.length) {
      describeChanges(this.#table, table, this.#clover.turn).forEach(announce);
    } else this.selected = null;
    this.#table = table;
    this.#active = active;
    if (this.selected !== null && !this.#movable(this.selected)) this.selected = null;
    this.#draw(this.element.isConnected);
  }

  /** @param {import("./sizing.js").Stage} stage */
  #resize(stage) {
    const { card, columns, rows } = gridFor(stage, this.pieces.length);
    for (const [name, value] of Object.entries({ side: card, columns, rows })) {
      this.area.style.setProperty(`--${name}`, `${value}`);
    }
    this.#tray.resize(columns * rows);
  }

  /** @param {boolean} visibly @param {boolean} [viewTurned] */
  #draw(visibly, viewTurned = false) {
    const [table, viewTurn] = [this.#table, this.#clover.turn];
    const focused = document.activeElement;
    this.pieces.forEach((piece, card) => {
      const slot = slotOf(table, card);
      const place = this.#clover.slots[slot] ?? piece.home;
      if (piece.element.parentNode !== place) {
        const from = piece.element.getBoundingClientRect();
        place.append(piece.element);
        if (visibly) slide(piece.element, from);
      }
      // A placed card has already turned with the clover.
      piece.turnTo(table.turns[card] + viewTurn, visibly && !(viewTurned && slot >= 0));
      const mark = this.#markOf(card, slot);
      piece.mark(mark);
      const selected = card === this.selected;
      piece.offer({
        label: `${describeCard(table, card, viewTurn)} ${mark ? t(`say.${mark}`) : ""}`.trim(),
        movable: this.#movable(card),
        // While one card is selected, a tap anywhere on another means "swap".
        turnable: selected || (slot >= 0 && this.selected === null),
        placed: slot >= 0,
        selected,
      });
    });
    this.#targets.forEach((target, slot) => {
      target.hidden = table.slots[slot] !== null;
      target.disabled = !this.#active;
      target.setAttribute("aria-label", describeSlot(table, slot, viewTurn));
    });
    this.#tray.draw();
    this.area.classList.toggle("choosing", this.selected !== null);
    redraw(this.#pairs, table.slots, () =>
      pairItems(table.clues, lyingIn(table.cards, table.slots)),
    );
    this.#keepFocus(focused);
  }

  /** Moving or hiding a control drops the focus. @param {Element | null} focused */
  #keepFocus(focused) {
    if (!(focused instanceof HTMLElement) || !this.area.contains(focused)) return;
    if (!focused.hidden) return focus(focused);
    const card = this.#cardOf(focused) ?? this.#table.slots[this.#slotAt(focused)]?.card;
    if (card !== undefined) focus(this.pieces[card].grip);
  }

  /** @param {number} card @param {number} slot @returns {import("./card.js").CardMark} */
  #markOf(card, slot) {
    const { slots, attempts, turns } = this.#table;
    if (slots[slot]?.locked) return "locked";
    const tried = attempts[0]?.layout ?? [];
    const where = tried.findIndex((placed) => placed?.card === card);
    const again = where === slot && tried[where]?.turn === turns[card];
    return where >= 0 && (slot < 0 || again) ? "wrong" : null;
  }

  /** @param {number} card */
  #movable(card) {
    return this.#active && !this.#table.slots[slotOf(this.#table, card)]?.locked;
  }

  /** @param {Element} control */
  #cardOf(control) {
    const card = this.pieces.findIndex((p) => p.element.contains(control) || p.putBack === control);
    return card < 0 ? null : card;
  }

  /** @param {Element} control */
  #slotAt(control) {
    return this.#clover.slots.findIndex((slot) => slot.contains(control));
  }

  /** @param {number | null} card */
  #select(card) {
    this.selected = card;
    if (card !== null) this.#tray.show(card); // its place has the button that puts it back
    this.#draw(true);
    this.#events.onAttend(card);
  }

  /** @param {number} card @param {number} slot -1 for the spares */
  #move(card, slot) {
    this.#select(null);
    if (slot === slotOf(this.#table, card) || this.#table.slots[slot]?.locked) return;
    const turn = this.#table.turns[card];
    if (slot >= 0) return this.#events.onMove({ type: "place", card, slot, turn });
    this.#tray.show(card);
    this.#events.onMove({ type: "take_back", card });
  }

  /** @param {number} card @param {number} by */
  #turn(card, by) {
    this.#events.onMove({ type: "turn", card, turn: quarter(this.#table.turns[card] + by) });
  }

  /** @param {HTMLElement} control */
  #tap(control) {
    if (control === this.#tray.more) return this.#tray.showNext();
    const [card, slot, held] = [this.#cardOf(control), this.#slotAt(control), this.selected];
    if (card === null) return held === null ? this.#nudgeSpares() : this.#move(held, slot);
    if (!this.#movable(card)) return;
    if (control.matches(".turner")) return this.#turn(card, 1);
    if (control.matches(".put-back")) return this.#move(card, -1);
    if (held === null || held === card) return this.#select(held === card ? null : card);
    if (slot >= 0) return this.#move(held, slot);
    const heldSlot = slotOf(this.#table, held);
    return heldSlot >= 0 ? this.#move(card, heldSlot) : this.#select(card);
  }

  /** Somebody tapped a slot first: show them where to start. */
  #nudgeSpares() {
    announce(instruction("hint.pick"));
    for (const { home } of this.pieces) animate(home, [{}, { transform: "scale(1.07)" }, {}], 400);
  }

  /** @param {HTMLElement} control @param {number} x @param {number} y */
  #grab(control, x, y) {
    const card = this.#cardOf(control);
    if (card === null || !this.#movable(card) || control.matches(".put-back")) return null;
    const [piece, attempts] = [this.pieces[card], this.#table.attempts.length];
    this.#select(null);
    this.#events.onAttend(card);
    return dragCard(piece, this.area, this.#clover.slots, [x, y], (slot, from) => {
      const stillMeant = this.#movable(card) && attempts === this.#table.attempts.length;
      if (slot !== null && stillMeant) this.#move(card, slot);
      else this.#select(null);
      slide(piece.element, from);
    });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const card = this.selected ?? this.#cardOf(/** @type {Element} */ (event.target));
    if (card === null || !this.#movable(card) || event.ctrlKey || event.metaKey || event.altKey)
      return;
    const key = event.key.toLowerCase();
    if (/^[1-4]$/.test(key)) this.#move(card, quarter(Number(key) - 1 - this.#clover.turn));
    else if (key === "r") this.#turn(card, event.shiftKey ? -1 : 1);
    else if (key === "backspace" || key === "delete") this.#move(card, -1);
    else if (key === "escape") this.#select(null);
    else return;
    event.preventDefault();
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    if (event.pointerType !== "mouse" || event.buttons || this.selected !== null) return;
    this.#events.onAttend(this.#cardOf(/** @type {Element} */ (event.target)));
  }

  #turnView() {
    this.#clover.turnTo(this.#clover.turn + 1);
    this.#draw(true, true);
  }

  #openPairs() {
    const [table, first] = [this.#table, this.#table.attempts[0]];
    const earlier = first
      ? [h("h3", {}, t("board.first_attempt")), pairList(table, first.layout)]
      : [];
    openSheet(t("board.pairs"), pairList(table, table.slots), ...earlier);
  }
}

/** Slides an element from where it was to where it now is. @param {HTMLElement} element @param {DOMRect} from */
function slide(element, from) {
  element.getAnimations().forEach((animation) => animation.cancel());
  const to = element.getBoundingClientRect();
  if (!from.width || !to.width) return; // one end is on another page of the tray
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
  animate(element, [
    { transform: start, zIndex: 5 },
    { transform: "none", zIndex: 5 },
  ]);
}
