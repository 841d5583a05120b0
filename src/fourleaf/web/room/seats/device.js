/** @import {Command, Place, TakeBack, Turn, View} from "../../net/protocol.js" */
/** @import { Refusal } from "../../ui/refusal.js" */
import { withMove } from "../../board/moves.js";
import { Link } from "../../net/link.js";
import { deviceId, forgetSeat } from "../../ui/memory.js";
import { complain } from "../../ui/notices.js";
import { refusedWith } from "../../ui/refusal.js";
import { takeSeat } from "./taking.js";

/** @typedef {Link & {view: View}} Seat */

/**
 * A part of the page. It builds its elements once, and `update` brings them up to date.
 * @typedef {{element: HTMLElement, update: (view: View) => void}} Part
 */

/**
 * This browser's seats in one room: usually one, several when a device is passed round, and a
 * watcher's link when it has none.
 */
export class Device {
  /** @type {Link[]} */
  links = [];
  /** @type {Link | null} who has picked a shared device up to write */
  holder = null;
  /** @type {Set<(view: View) => void>} */
  listeners = new Set();
  /** @type {(seat: number, card: number | null) => void} */
  onPoint = () => {};
  /** @type {(refusal: Refusal) => void} called when the last seat is gone */
  onDismissed = () => {};

  /** @type {Set<string>} tokens whose seats the server has yet to place on this device */
  #arriving;
  /** @type {WeakSet<Link>} */
  #announced = new WeakSet();

  /** @param {string} code @param {string[]} tokens @param {string[]} arriving those that have just been brought here */
  constructor(code, tokens, arriving) {
    this.code = code;
    this.#arriving = new Set(arriving);
    for (const token of tokens.length ? tokens : [null]) this.#open(token);
    const wake = () => document.hidden || this.links.forEach((link) => link.wake());
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", wake);
  }

  get shared() {
    return this.links.length > 1;
  }

  get seats() {
    return /** @type {Seat[]} */ (this.links.filter((link) => link.view));
  }

  /** @param {string} command */
  seatsThatCan(command) {
    return this.seats.filter((seat) => seat.view.can.includes(command));
  }

  /** The seat whose view is on the screen. */
  get active() {
    const held = this.seats.find((seat) => seat === this.holder);
    const preferred = ["check", "place", "next", "start"].flatMap((c) => this.seatsThatCan(c));
    return held ?? preferred[0] ?? this.seats[0];
  }

  /** The server's view, with this player's own moves already made. @returns {View} */
  get view() {
    const { view, pending } = this.active;
    if (view.phase !== "guessing" || !view.table) return view;
    const table = pending.reduce((sofar, { command }) => withMove(sofar, command), view.table);
    return { ...view, table };
  }

  /** Sends it from whichever seat may. @param {Command} command */
  send(command) {
    const able = this.seatsThatCan(command.type);
    return (able.includes(this.active) ? this.active : (able[0] ?? this.active)).send(command);
  }

  /** Sends it, and tells the player if it is refused. Losing a race is no news. @param {Command} command */
  act(command) {
    return this.send(command).catch((error) => {
      if (!refusedWith(error, "stale", "wrong_phase", "locked")) complain(error);
    });
  }

  /** The seat that is acting as host, if it is on this device. */
  get host() {
    return this.seats.find(({ view }) => view.you !== null && view.you === view.host);
  }

  /** @param {boolean} locked */
  lock(locked) {
    this.host?.send({ type: "configure", locked }).catch(complain);
  }

  /** Seats another player on this device. @param {string} name */
  async seat(name) {
    const token = await takeSeat(this.code, name);
    if (!this.shared) this.#arriving.add(this.links[0].token ?? "");
    this.#arriving.add(token);
    this.#open(token);
  }

  /** Whether that seat is played on this device. @param {number} seat */
  holds(seat) {
    return this.seats.some(({ view }) => view.you === seat);
  }

  /** Moves a card, on the table as this player sees it. @param {Place | Turn | TakeBack} move */
  move(move) {
    const { table } = this.view;
    const seen = table?.slots.map((laid) => laid && { card: laid.card, turn: laid.turn });
    return this.act({ round: table?.round, ...move, seen });
  }

  /** @param {Link | null} link */
  handTo(link) {
    this.holder = link;
    link?.send({ type: "pick_up" }).catch(() => null); // their writing time starts now
    this.changed();
  }

  changed() {
    for (const seat of this.seats) this.#keepOrRelease(seat);
    // Each seat hears of a change at its own moment. Wait until they agree.
    const stages = this.links.map(({ view }) => view && `${view.phase} ${view.table?.round}`);
    if (!stages[0] || new Set(stages).size > 1) return;
    if (!this.holder?.view?.own || this.holder.view.own.done) this.holder = null;
    const view = this.view;
    for (const listener of this.listeners) listener(view);
  }

  /** A shared device tells the server which seats it holds, and lets go of one that has moved. @param {Seat} seat */
  #keepOrRelease(seat) {
    const { token, view } = seat;
    if (!token) return;
    const here = deviceId();
    // Two tokens can open one seat. The owner's is the one to keep.
    const twin = this.seats.find((other) => other !== seat && playerOf(other) === playerOf(seat));
    if (twin && (twin.view.owner || !view.owner)) return this.#release(seat);
    if (view.device === here) return void this.#arriving.delete(token);
    if (!this.#arriving.has(token) && !this.shared) return;
    if (!this.#arriving.has(token) && view.device) return this.#release(seat);
    if (this.#announced.has(seat)) return;
    this.#announced.add(seat);
    seat.send({ type: "use_device", device: here }).catch(() => null);
  }

  /** @param {Link} link */
  #release(link) {
    link.close();
    forgetSeat(this.code, link.token);
    this.links = this.links.filter((other) => other !== link);
  }

  /** @param {string | null} token */
  #open(token) {
    const link = new Link(this.code, token, {
      onChange: () => this.changed(),
      onPoint: (seat, card) => link === this.active && this.onPoint(seat, card),
      onDismissed: (refusal) => {
        if (this.shared) return (this.#release(link), this.changed());
        // The last link stays, closed: the screen reads its view until the next page arrives.
        forgetSeat(this.code, token);
        this.onDismissed(refusal);
      },
    });
    this.links.push(link);
  }
}

/** @param {Seat} seat */
function playerOf({ view }) {
  return view.players[view.you ?? -1]?.id;
}
