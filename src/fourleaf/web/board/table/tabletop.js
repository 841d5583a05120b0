/** @import {Place as WordPlace, Point} from "./aim.js" */
/** @import {Held, Spread} from "../moves.js" */
/** @import {Place, TakeBack, Turn} from "../../net/protocol.js" */
import { iconButton } from "../../ui/controls.js";
import { animate, focus, h, prefersStillness, redraw } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { instruction } from "../../ui/input.js";
import { announce } from "../../ui/notices.js";
import { openSheet } from "../../ui/sheet.js";
import { sound } from "../../ui/sounds.js";
import { marked } from "../../ui/words.js";
import { Clover } from "../clover.js";
import { describeCard, describeChanges, describeSlot, pairItems, pairList } from "../describe.js";
import { FOUR, lyingIn, pairOn, quarter } from "../geometry.js";
import { slotOf } from "../moves.js";
import { edgeAt, isOver, placeAt } from "./aim.js";
import { dragCard, dragWord, slide } from "./drag.js";
import { watchGestures } from "./gestures.js";
import { hintFor } from "./hints.js";
import { asChecked, judge } from "./judging.js";
import { Piece } from "./piece.js";
import { Places } from "./places.js";
import { gridFor, watchStage } from "./sizing.js";
import { Tray } from "./tray.js";

const ARROWS = ["arrowup", "arrowright", "arrowdown", "arrowleft"]; // by edge

/**
 * @typedef {object} TabletopEvents
 * @property {(move: Place | Turn | TakeBack) => void} onMove
 * @property {(card: number | null) => void} onAttend a card is picked up, pointed at or let go
 */

/** The clover and the spare cards of one board. Drags, taps and keys all end in the same moves. */
export class Tabletop {
  /** @type {Held | null} */
  selected = null;
  #table;
  #events;
  #tray;
  #active = false;
  /** @type {number | null} */
  #hovered = null;
  /** @type {{judged: number, table: Spread, active: boolean} | null} a check on show, and what follows it */
  #judging = null;
  /** @type {{held: Held, place: WordPlace} | null} */
  #lesson = null;
  #clover = new Clover();
  #places = new Places(this.#clover);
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
      watchGestures(part, { tap: (c, at) => this.#tap(c, at), grab: (c, at) => this.#grab(c, at) });
    }
    this.area.addEventListener("keydown", (event) => this.#press(event));
    this.area.addEventListener("pointermove", (event) => this.#hover(event));
    this.area.addEventListener("pointerleave", (event) => this.#hover(event));
    this.#draw(false);
  }

  /** A whole screen round the table: a hint above it, and `bar` below. @param {string} title @param {Node} bar */
  screen(title, bar) {
    const heading = h("h1", "unseen", `${title}: ${this.#table.clues.map(marked).join(", ")}`);
    const hint = h("p", "hint");
    return { element: h("div", "screen guessing", heading, hint, this.element, bar), hint };
  }

  /** @param {Spread} table @param {boolean} active whether this player may move cards */
  update(table, active) {
    if (this.#judging) return void Object.assign(this.#judging, { table, active });
    const [before, watched] = [this.#table, this.element.isConnected && !document.hidden];
    if (table.attempts.length === before.attempts.length) {
      describeChanges(before, table, this.#clover.turn).forEach(announce);
      const landed = table.slots.some((laid, at) => laid && laid.card !== before.slots[at]?.card);
      if (landed && watched) sound("place");
    } else {
      this.selected = null;
      if (watched && table.attempts.length === 1) {
        if (!prefersStillness()) return this.#judge(table, active);
        sound("wrong");
      }
    }
    this.#show(table, active);
  }

  /** Marks a word and the place for it. @param {{held: Held, place: WordPlace} | null} lesson */
  teach(lesson) {
    this.#lesson = lesson;
    this.#draw(true);
  }

  /** @param {Spread} table @param {boolean} active */
  #show(table, active) {
    this.#table = table;
    this.#active = active;
    if (this.selected && !this.#movable(this.selected.card)) this.selected = null;
    this.#draw(this.element.isConnected);
  }

  /** @param {Spread} table @param {boolean} active */
  #judge(table, active) {
    const judging = (this.#judging = { judged: 0, table, active });
    this.#show(asChecked(table), false);
    const onVerdict = (/** @type {number} */ slot) => {
      judging.judged = slot + 1;
      this.#draw(true);
      const piece = this.pieces[this.#table.slots[slot]?.card ?? -1];
      if (piece) animate(piece.element, [{}, { transform: "scale(1.1)", zIndex: 5 }, {}], 340);
    };
    judge(table.attempts[0].right, this.element, onVerdict, () => {
      this.#judging = null;
      this.#show(judging.table, judging.active);
    });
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
    const [focused, held] = [document.activeElement, this.selected];
    const lying = lyingIn(table.cards, table.slots);
    const holdsWord = !!held && held.word !== null;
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
      const selected = card === held?.card;
      piece.offer({
        label: `${describeCard(table, card, viewTurn)} ${mark ? t(`say.${mark}`) : ""}`.trim(),
        movable: this.#movable(card),
        // While one card is selected, a tap anywhere on another means "swap".
        turnable: held ? selected && !holdsWord : slot >= 0,
        edge: this.#edgeOf(held, card),
        placed: slot >= 0,
        selected,
      });
      piece.light("shown", this.#edgeOf(this.#lesson?.held, card));
      // Four cards leave four gaps: one for each clue.
      const pair = slot < 0 ? [] : pairOn(lying, slot).map((word) => word ?? "…");
      piece.showInGap(slot < 0 ? [] : [table.clues[slot], ...pair]);
    });
    this.#targets.forEach((target, slot) => {
      target.hidden = table.slots[slot] !== null || holdsWord;
      target.disabled = !this.#active;
      target.setAttribute("aria-label", describeSlot(table, slot, viewTurn));
    });
    this.#tray.draw();
    this.#places.draw(table, holdsWord);
    this.#places.light("shown", this.#lesson?.place ?? null);
    if (!holdsWord) this.#places.light("aimed", null);
    this.area.classList.toggle("choosing", !!held && !holdsWord);
    redraw(this.#pairs, table.slots, () => pairItems(table.clues, lying));
    this.#keepFocus(focused);
  }

  /** Moving or hiding a control drops the focus. @param {Element | null} focused */
  #keepFocus(focused) {
    if (!(focused instanceof HTMLElement) || !this.area.contains(focused)) return;
    if (!focused.hidden) return focus(focused);
    const card = this.#cardOf(focused) ?? this.#table.slots[this.#slotAt(focused)]?.card;
    if (card !== undefined) focus(this.pieces[card].grip);
  }

  /** @param {number} card @param {number} slot @returns {import("../card.js").CardMark} */
  #markOf(card, slot) {
    const { slots, attempts, turns } = this.#table;
    if (this.#judging) {
      if (slot < 0 || slot >= this.#judging.judged) return null;
      return attempts[0].right[slot] ? "right" : "wrong";
    }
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

  /** The edge, on the screen, of a word that is held on this card. @param {Held | null | undefined} held @param {number} card */
  #edgeOf(held, card) {
    if (held?.card !== card || held.word === null) return null;
    return quarter(held.word + this.#table.turns[card] + this.#clover.turn);
  }

  /** The edge that a press means, or null for the whole card. @param {number} card @param {HTMLElement} control @param {Point} [at] */
  #edgePressed(card, control, at) {
    const { element, putBack, turner } = this.pieces[card];
    if (control.matches(".picker")) return Number(control.dataset.edge);
    return at && control !== putBack ? edgeAt(element, at, control === turner) : null;
  }

  /** @param {number | null} card @param {number | null} [edge] of a word, on the screen */
  #select(card, edge = null) {
    this.selected = null;
    if (card !== null) {
      const word =
        edge === null ? null : quarter(edge - this.#table.turns[card] - this.#clover.turn);
      this.selected = { card, word };
      this.#tray.show(card); // its place has the button that puts it back
    }
    this.#draw(true);
    this.#events.onAttend(card);
  }

  /** Somebody without a pointer is taken from the word to the places. @param {number} card @param {number} edge */
  #pickByKey(card, edge) {
    this.#select(card, edge);
    focus(this.#places.next(this.#table));
    announce(hintFor(this.#table, this.selected));
  }

  /** Lays the card of the word that is held, turned so that the word faces the clue. @param {WordPlace} place */
  #lay({ slot, side }) {
    const held = this.selected;
    if (!held || held.word === null || this.#table.slots[slot]?.locked) return;
    const [card, turn] = [held.card, quarter(side - held.word)];
    this.#letGo(card);
    if (slot !== slotOf(this.#table, card))
      this.#events.onMove({ type: "place", card, slot, turn });
    else if (turn !== this.#table.turns[card]) this.#events.onMove({ type: "turn", card, turn });
  }

  /** The places close, so a focus that is on one goes back to the card. @param {number} card */
  #letGo(card) {
    if (this.#places.of(document.activeElement)) focus(this.pieces[card].grip);
    this.#select(null);
  }

  /** @param {number} card @param {number} slot -1 for the spares */
  #move(card, slot) {
    this.#letGo(card);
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

  /** @param {HTMLElement} control @param {Point} [at] */
  #tap(control, at) {
    if (control === this.#tray.more) return this.#tray.showNext();
    if (!this.#active) return;
    const [card, slot, held] = [this.#cardOf(control), this.#slotAt(control), this.selected];
    const place = this.#placeMeant(control, at);
    if (place) return this.#lay(place);
    if (card === null) {
      if (!held) return this.#nudgeSpares();
      const nearest = slot < 0 && at ? placeAt(this.#clover, at, this.#table, held.card) : { slot };
      if (nearest && nearest.slot >= 0) this.#move(held.card, nearest.slot);
      return;
    }
    if (!this.#movable(card)) return;
    if (control.matches(".put-back")) return this.#move(card, -1);
    const edge = this.#edgePressed(card, control, at);
    if (control.matches(".turner") && edge === null) return this.#turn(card, 1);
    if (held?.card === card && edge === this.#edgeOf(held, card)) return this.#select(null);
    if (edge !== null && control.matches(".picker")) return this.#pickByKey(card, edge);
    if (held && held.word === null && held.card !== card) {
      const heldSlot = slotOf(this.#table, held.card);
      if (slot >= 0) return this.#move(held.card, slot);
      if (heldSlot >= 0) return this.#move(card, heldSlot);
    }
    this.#select(card, edge);
  }

  /** Where a tap would lay the word that is held, if anywhere. @param {HTMLElement} control @param {Point} [at] */
  #placeMeant(control, at) {
    const held = this.selected;
    if (!held || held.word === null || !this.#clover.element.contains(control)) return null;
    const named = this.#places.of(control);
    if (named || !at || control.matches(".picker")) return named ?? null;
    if (this.#cardOf(control) === held.card) {
      // On its own card, only the two outer words are places.
      const edge = this.#edgePressed(held.card, control, at);
      const corner = this.#clover.at(slotOf(this.#table, held.card));
      const outer = edge === corner || edge === quarter(corner - 1);
      if (!outer) return null;
    }
    return placeAt(this.#clover, at, this.#table, held.card);
  }

  /** Somebody tapped a slot first: show them where to start. */
  #nudgeSpares() {
    announce(instruction("hint.pick"));
    for (const { home } of this.pieces) animate(home, [{}, { transform: "scale(1.07)" }, {}], 400);
  }

  /** @param {HTMLElement} control @param {Point} at */
  #grab(control, at) {
    const card = this.#cardOf(control);
    if (card === null || !this.#movable(card) || control.matches(".put-back")) return null;
    const edge = this.#edgePressed(card, control, at);
    return edge === null ? this.#grabCard(card, at) : this.#grabWord(card, edge);
  }

  /** @param {number} card @param {number} edge */
  #grabWord(card, edge) {
    this.#select(card, edge);
    const placeFor = (/** @type {Point} */ at) => placeAt(this.#clover, at, this.#table, card);
    const aim = (/** @type {Point} */ at) =>
      this.#places.light("aimed", this.selected && placeFor(at));
    return dragWord(this.pieces[card].showing[edge], this.area, aim, (at) => {
      if (this.selected?.card !== card) return; // the board was checked meanwhile
      if (!at) return this.#select(null);
      // A tap that slid a little still picks the word.
      const { element } = this.pieces[card];
      const spare = slotOf(this.#table, card) < 0;
      if (isOver(element, at) && (spare || (edgeAt(element, at, false) ?? edge) === edge)) return;
      const place = placeFor(at);
      if (place) this.#lay(place);
      else this.#move(card, -1);
    });
  }

  /** @param {number} card @param {Point} at */
  #grabCard(card, at) {
    const [piece, attempts] = [this.pieces[card], this.#table.attempts.length];
    this.#select(null);
    this.#events.onAttend(card);
    return dragCard(piece, this.area, this.#clover.slots, at, (slot, from) => {
      const stillMeant = this.#movable(card) && attempts === this.#table.attempts.length;
      if (slot !== null && stillMeant) this.#move(card, slot);
      else this.#select(null);
      slide(piece.element, from);
    });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const card = this.selected?.card ?? this.#cardOf(/** @type {Element} */ (event.target));
    if (card === null || !this.#movable(card) || event.ctrlKey || event.metaKey || event.altKey)
      return;
    // By the key's place where it gives no digit or Latin letter, as on French and Russian keyboards.
    const placed = event.code.match(/^Digit([1-4])$/)?.[1] ?? (event.code === "KeyR" && "r");
    const key = (!/^[a-z\d]/i.test(event.key) && placed) || event.key.toLowerCase();
    if (/^[1-4]$/.test(key)) this.#move(card, quarter(Number(key) - 1 - this.#clover.turn));
    else if (ARROWS.includes(key)) this.#point(card, ARROWS.indexOf(key));
    else if (key === "r") this.#turn(card, event.shiftKey ? -1 : 1);
    else if (key === "backspace" || key === "delete") this.#move(card, -1);
    else if (key === "escape") this.#letGo(card);
    else return;
    event.preventDefault();
  }

  /** An arrow key points at a word of the card, and then at a clue. @param {number} card @param {number} edge */
  #point(card, edge) {
    if (this.#edgeOf(this.selected, card) === null) return this.#pickByKey(card, edge);
    focus(this.#places.next(this.#table, quarter(edge - this.#clover.turn)));
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    if (event.pointerType !== "mouse" || event.buttons) return;
    const target = /** @type {HTMLElement} */ (event.target);
    if (this.selected) return this.#places.light("aimed", this.#placeMeant(target, event));
    const card = this.#cardOf(target);
    if (card !== this.#hovered) this.#events.onAttend((this.#hovered = card));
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
