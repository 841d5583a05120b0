/** @import {Command, EventView, View} from "./protocol.js" */
import { randomId } from "../memory/random.js";
import { keepInTab, recall, remember } from "../memory/storage.js";
import { Refusal, refusedWith } from "../ui/refusal.js";
import { queryOf, request } from "./http.js";
import { Socket } from "./socket.js";

/**
 * @typedef {object} LinkEvents
 * @property {() => void} onChange
 * @property {(events: EventView[]) => void} onNews
 * @property {(seat: number, card: number | null) => void} onPoint
 * @property {(refusal: Refusal) => void} onDismissed
 * @typedef {{command: Command, resolve: () => void, reject: (refusal: Refusal) => void, at: number}} Pending
 */

const FINAL = ["bad_token", "no_such_room", "room_locked", "claim_pending"];
const POLL_MS = 1000;
/** Commands that mean the same in any game. Every other names the game in which it was made. */
const TIMELESS = ["chat", "rename", "leave", "here", "use_device", "answer_claim", "add_score"];
const FRESH_MS = 15_000; // after this, a card move or a reaction is not worth sending
const FLEETING = ["place", "turn", "take_back", "react", "nudge"];

/**
 * One seat's connection. It reconnects by itself, sends again what was not acknowledged, and
 * polls over HTTP for as long as it has no socket.
 */
export class Link {
  /** @type {View | null} */
  view = null;
  receivedAt = 0;
  online = true;
  /** How many sockets it has had. After a new one, what the server says elsewhere may have changed. */
  connections = 0;
  /** @type {Pending[]} */
  pending = [];
  /** @type {Socket | null} */
  #socket = null;
  #greeted = false;
  #failures = 0;
  #retry = 0;
  #polling = false;
  #closed = false;
  #hurry = () => {};
  #latest = Promise.resolve();
  /** @type {number | "all"} the number of the last news that this seat has had */
  #told;
  #room;
  #events;

  /** @param {string} room @param {{token: string | null, watch?: boolean}} pass a watcher needs a token only for a locked room @param {LinkEvents} events */
  constructor(room, pass, events) {
    this.pass = pass;
    /** The seat's token, or null for a watcher. */
    this.token = pass.watch ? null : pass.token;
    this.#room = room;
    this.#told = (this.token && recall(this.#toldKey)) ?? "all";
    this.#events = events;
    this.#connect();
  }

  get #toldKey() {
    return `told:${this.#room}:${this.token?.slice(0, 8)}`;
  }

  get #query() {
    return { legends: 0, news: this.#told };
  }

  /** Resolves once the server has stored it. @param {Command} command @returns {Promise<void>} */
  send(command) {
    /** @type {Promise<void>} */
    const answered = new Promise((resolve, reject) => {
      const game = TIMELESS.includes(command.type) ? undefined : this.view?.game;
      const named = { ...command, game, id: randomId().slice(0, 12) };
      this.pending.push({ command: named, resolve, reject, at: Date.now() });
      if (this.#greeted) this.#socket?.send(named);
    });
    this.#latest = answered.catch(() => {});
    this.#hurry();
    this.#events.onChange();
    return answered;
  }

  /** Resolves when everything sent so far has been answered. */
  settled() {
    return this.#latest;
  }

  /** Points at a card if the socket is open. A pointer is not worth sending late. @param {number | null} card */
  point(card) {
    if (this.#greeted) this.#socket?.send({ type: "point", card }, false);
  }

  /** Tests the socket, or opens one, when the phone has woken or the network is back. */
  wake() {
    if (this.#socket) this.#socket.ping();
    else if (!this.#closed) this.#connect();
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#retry);
    this.#socket?.close();
  }

  #connect() {
    clearTimeout(this.#retry);
    const path = `/api/rooms/${this.#room}/ws${queryOf(this.#query)}`;
    const hear = (/** @type {any} */ message) => this.#hear(message);
    this.#socket = new Socket(path, { type: "hello", ...this.pass }, hear, () => this.#lost());
  }

  #lost() {
    this.#socket = null;
    this.#greeted = false;
    // Jitter, so that a restarted server does not meet every phone in the same instant.
    const wait = Math.min(15_000, 250 * 2 ** this.#failures++) * (0.5 + Math.random());
    this.#retry = setTimeout(() => this.#connect(), wait);
    if (!this.#polling) this.#poll();
  }

  /** @param {any} message */
  #hear(message) {
    if (message.type === "point") this.#events.onPoint(message.seat, message.card);
    if (message.type === "error") this.#refused(new Refusal(message), message.ack);
    if (message.type === "moved" && this.view) {
      const table = { ...this.view.table, ...message.view.table };
      this.#accept({ ...this.view, ...message.view, table }, message.ack);
    }
    if (message.type !== "view") return;
    if (!this.#greeted) {
      if (message.build !== document.documentElement.dataset.build) reloadOnce(message.build);
      this.#greeted = true;
      this.connections++;
      this.#failures = 0;
      this.#dropStale();
      for (const { command } of this.pending) this.#socket?.send(command);
    }
    this.#accept(message.view, message.ack);
  }

  /** @param {View} view @param {unknown} ack */
  #accept({ news, ...view }, ack) {
    this.view = view;
    this.receivedAt = performance.now();
    this.online = true;
    this.#take(ack)?.resolve();
    this.#events.onChange();
    if (!news || news.told === this.#told) return;
    this.#told = news.told;
    if (this.token) remember(this.#toldKey, news.told);
    this.#events.onNews(news.events);
  }

  /** @param {Refusal} refusal @param {unknown} ack */
  #refused(refusal, ack) {
    if (FINAL.includes(refusal.code)) {
      this.close();
      return this.#events.onDismissed(refusal);
    }
    this.#take(ack)?.reject(refusal);
    this.#events.onChange();
  }

  #dropStale() {
    for (const { command, at } of [...this.pending]) {
      if (!FLEETING.includes(command.type) || Date.now() - at < FRESH_MS) continue;
      this.#take(command.id)?.reject(new Refusal({ error: "stale" }));
    }
  }

  /** @param {unknown} id */
  #take(id) {
    const index = this.pending.findIndex(({ command }) => command.id === id);
    return index < 0 ? null : this.pending.splice(index, 1)[0];
  }

  /** Polls over HTTP, one request at a time, so that views arrive in order. */
  async #poll() {
    this.#polling = true;
    while (!this.#greeted && !this.#closed) {
      this.#dropStale();
      const body = this.pending.at(0)?.command;
      const asking = { room: this.#room, token: this.pass.token, query: this.#query, body };
      let rest = POLL_MS;
      try {
        const looking = this.token ? "GET /api/rooms/{room}/view" : "GET /api/rooms/{room}/watch";
        const view = await request(body ? "POST /api/rooms/{room}/commands" : looking, asking);
        if (this.#greeted) break;
        if (!this.online) this.wake();
        this.#accept(view, body?.id);
        if (this.pending.length) rest = 0;
      } catch (error) {
        if (this.#greeted) break;
        if (refusedWith(error, "slow_down")) rest = 1000 * Number(error.details.count);
        this.online = !refusedWith(error, "offline", "try_again", "slow_down");
        this.#refused(/** @type {Refusal} */ (error), this.online ? body?.id : null);
      }
      if (rest) await this.#rest(rest);
    }
    this.#polling = false;
  }

  /** @param {number} ms */
  #rest(ms) {
    return new Promise((resolve) => {
      this.#hurry = () => resolve(null);
      setTimeout(resolve, ms);
    });
  }
}

/** Reloads for an upgraded server, but once only, in case a cache keeps serving the old page. @param {string} build */
function reloadOnce(build) {
  if (history.state?.reloadedFor === build) return;
  keepInTab({ reloadedFor: build });
  location.reload();
}
