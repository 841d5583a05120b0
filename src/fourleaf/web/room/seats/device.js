/** @import {Command, EventView, Place, TakeBack, Turn, View} from "../../net/protocol.js" */
/** @import {Refusal} from "../../ui/refusal.js" */
import { withMove } from "../../board/moves.js";
import { choose, deviceId, forgetPerson, me, people, personCalled } from "../../memory/people.js";
import {
  changeSeat,
  forgetRoom,
  forgetSeat,
  holderOf,
  rememberRoom,
  seatsIn,
  tokensFor,
} from "../../memory/rooms.js";
import { recall } from "../../memory/storage.js";
import { request } from "../../net/http.js";
import { Link } from "../../net/link.js";
import { viewer } from "../../net/view.js";
import { t, today } from "../../ui/i18n.js";
import { complain, toast } from "../../ui/notices.js";
import { ignoring, refusedWith } from "../../ui/refusal.js";
import { onReturn } from "../../ui/timing.js";
import { takeSeat } from "./taking.js";

const MOST_NAMES = 6; // that the home page lists a room by
const RACES = ["stale", "wrong_phase", "locked"]; // refusals that mean that somebody else was first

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
  /** @type {(events: EventView[]) => void} called once the screen shows what they led to */
  onNews = () => {};
  /** @type {(refusal: Refusal) => void} called when the last seat is gone */
  onDismissed = () => {};

  /** @type {Map<string, EventView>} each seat hears of the same ones */
  #news = new Map();
  /** @type {WeakSet<Link>} */
  #announced = new WeakSet();
  #remembered = "";

  /** @param {string} code @param {boolean} isScreen a TV, which only watches */
  constructor(code, isScreen) {
    this.code = code;
    this.isScreen = isScreen;
    const tokens = tokensFor(code);
    if (isScreen || !tokens.length) this.#open(tokens[0] ?? recall(`screen:${code}`), true);
    else for (const token of tokens) this.#open(token);
    onReturn(() => this.links.forEach((link) => link.wake()));
  }

  get shared() {
    return this.links.length > 1;
  }

  get seats() {
    return /** @type {Seat[]} */ (this.links.filter((link) => link.view));
  }

  /** What a request about this room needs, should it be locked. */
  get asking() {
    return { room: this.code, token: (this.active ?? this.links[0]).pass.token };
  }

  /** Keeps a sheet up to date for as long as it is open. @param {HTMLDialogElement} sheet @param {(view: View) => unknown} update */
  follow(sheet, update) {
    this.listeners.add(update);
    sheet.addEventListener("close", () => this.listeners.delete(update));
    update(this.view);
  }

  /** @param {string} command */
  seatsThatCan(command) {
    return this.seats.filter((seat) => seat.view.can.includes(command));
  }

  /** Whether any seat here may send it now. @param {string} command */
  can(command) {
    return this.seatsThatCan(command).length > 0;
  }

  /** Whether such a command has yet to be answered. @param {string} type */
  isSending(type) {
    return this.active.pending.some(({ command }) => command.type === type);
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
    return this.send(command)
      .catch(ignoring(...RACES))
      .catch(complain);
  }

  /** The seat that is acting as host, if it is on this device. */
  get host() {
    return this.seats.find(({ view }) => view.you !== null && view.you === view.host);
  }

  /** @param {boolean} locked */
  lock(locked) {
    this.host?.send({ type: "configure", locked }).catch(complain);
  }

  /** Seats another person on this device. @param {string} name */
  async seat(name) {
    choose(me()); // or a reload would ask who is playing
    const before = people().length;
    // The server judges the name, and a refused one must leave no person behind.
    const person = personCalled(name.trim());
    const token = await takeSeat(this.code, name, person).catch((error) => {
      if (people().length > before) forgetPerson(person);
      throw error;
    });
    for (const { token: own } of this.links)
      changeSeat(this.code, own ?? "", { shared: true, arriving: !this.shared });
    changeSeat(this.code, token, { shared: true, arriving: true });
    this.#open(token);
  }

  /** Whether that seat is played on this device. @param {number} seat */
  holds(seat) {
    return this.seats.some(({ view }) => view.you === seat);
  }

  /** Whether that member plays on this device. @param {number | null} id */
  isOwn(id) {
    return this.seats.some(({ view }) => viewer(view)?.id === id);
  }

  /** Moves a card, on the table as this player sees it. @param {Place | Turn | TakeBack} move */
  move(move) {
    const { table } = this.view;
    const seen = table?.slots.map((laid) => laid && { card: laid.card, turn: laid.turn });
    // A move that arrives late must not clear an agreement that its maker never saw.
    const agreeing = this.seats.filter(({ pending }) =>
      pending.some((p) => p.command.type === "agree"),
    );
    const agreed = (table?.agreed.length ?? 0) + agreeing.length;
    return this.send({ round: table?.round, ...move, seen, agreed }).catch((error) =>
      refusedWith(error, ...RACES) ? toast(t("guess.move_dropped")) : complain(error),
    );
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
    if (view.you !== null) this.#remember(view);
    for (const listener of this.listeners) listener(view);
    const events = [...this.#news.values()];
    this.#news.clear();
    if (events.length) this.onNews(events);
  }

  /** For the home page of each person who has a seat here. @param {View} view */
  #remember({ players, settings: { title } }) {
    const names = players.slice(0, MOST_NAMES).map((player) => player.name);
    const now = JSON.stringify([names, title, this.links.length]);
    if (now !== this.#remembered) rememberRoom(this.code, { names, title, day: today() });
    this.#remembered = now;
  }

  /** A shared device tells the server which seats it holds, and lets go of one that has moved. @param {Seat} seat */
  #keepOrRelease(seat) {
    const { token, view } = seat;
    if (!token) return;
    const here = deviceId();
    // Two tokens can open one seat. A borrowed one is the one to let go.
    const id = viewer(view).id;
    const twin = this.seats.find((other) => other !== seat && viewer(other.view).id === id);
    if (twin && (view.borrowed || !twin.view.borrowed)) return this.#release(seat, true);
    const arriving = seatsIn(this.code).some((known) => known.token === token && known.arriving);
    if (view.device === here)
      return arriving ? changeSeat(this.code, token, { arriving: undefined }) : undefined;
    if (!arriving && !this.shared) return;
    if (!arriving && view.device && !view.borrowed) return this.#release(seat, false);
    if (this.#announced.has(seat)) return;
    this.#announced.add(seat);
    seat.send({ type: "use_device", device: here }).catch(() => null);
  }

  /** @param {Link} link @param {boolean} forGood or else its token is kept, for when its player is back here */
  #release(link, forGood) {
    link.close();
    if (forGood) forgetSeat(this.code, link.token ?? "");
    else changeSeat(this.code, link.token ?? "", { left: true });
    this.#drop(link);
  }

  /** If it was the seat of whoever is playing, the device goes on as one of the others'. @param {Link} link */
  #drop(link) {
    this.links = this.links.filter((other) => other !== link);
    const next = holderOf(this.code, this.links[0]?.token ?? "");
    if (next && !tokensFor(this.code).length) choose(next);
  }

  /** @param {string | null} token @param {boolean} [watch] */
  #open(token, watch) {
    const link = new Link(
      this.code,
      { token, watch },
      {
        onChange: () => this.changed(),
        onNews: (events) => {
          // Every seat hears of the public ones, so those are taken from the first alone.
          const [isFirst, id] = [link === this.links[0], link.view && viewer(link.view)?.id];
          const own = events.filter(({ who }) => isFirst || who === id);
          for (const event of own) this.#news.set(JSON.stringify(event), event);
          this.changed();
        },
        onPoint: (seat, card) => link === this.active && this.onPoint(seat, card),
        onDismissed: (refusal) => this.#dismissed(link, refusal),
      },
    );
    this.links.push(link);
  }

  /** @param {Link} link @param {Refusal} refusal */
  async #dismissed(link, refusal) {
    const [room, { token }, { why }] = [this.code, link, refusal.details];
    // Somebody who was removed by a stand-in, while they were away, just sits down again.
    if (token && why === "removed" && !link.view) {
      const sitting = request("POST /api/rooms/{room}/seats", { room, body: { token } });
      if (await sitting.catch(() => null)) {
        this.links = this.links.filter((other) => other !== link);
        return this.#open(token);
      }
    }
    const isRemoved = why === "removed" && (this.shared || !link.view);
    const hasLeft = why === "left" || why === "barred" || isRemoved;
    if (refusal.code === "no_such_room") forgetRoom(room);
    else if (token && hasLeft) changeSeat(room, token, { left: true });
    else if (token && why !== "removed") forgetSeat(room, token);
    // The last link stays, closed: the screen reads its view until the next page arrives.
    if (!this.shared) return this.onDismissed(refusal);
    this.#drop(link);
    this.changed();
  }
}
