/** @import {PlayedBoard, RevealedTable, View} from "../../net/protocol.js" */
/** @import {Device} from "../seats/device.js" */
import { recall, remember } from "../../memory/storage.js";
import { isCrowd, viewer } from "../../net/view.js";
import { t } from "../../ui/i18n.js";
import { toast } from "../../ui/notices.js";
import { scoredBoards } from "./scored-boards.js";

const RETRY_MS = 3000;

/**
 * @typedef {object} Shown
 * @property {number} game
 * @property {number} index which of that game's boards
 * @property {PlayedBoard} board
 * @property {boolean} missed whether the table had moved on before this player saw it
 * @property {boolean} staged whether this device had shown it before a reload
 * @property {boolean} landed whether its points are on the screen
 *
 * @typedef {object} Place how far this device has got in a game
 * @property {number} game
 * @property {number} seen the reveals that it has left
 * @property {number} staged the reveals that it has begun
 * @property {number} boards how many there are for this player to see
 * @property {number} record the `record_rev` before the game ended
 */

/**
 * Which reveal this device is looking at. A player leaves one only by their own tap, and is shown
 * those that they missed. The table does not wait for them meanwhile.
 */
export class Reveals {
  /** @type {Shown | null} */
  current = null;
  /** Whether a missed one is on its way. Any other screen would give its points away. */
  coming = false;
  #key;
  /** @type {Place} */
  #place;
  #fetching = false;
  #leaving = false;
  #skipping = false;
  #overtaken = false;
  /** @type {WeakMap<object, string>} what each seat last told the table */
  #told = new WeakMap();

  /** @param {Device} device */
  constructor(device) {
    this.device = device;
    this.#key = `reveals:${device.code}:${device.links[0].token ? "seat" : "watcher"}`;
    this.#place = recall(this.#key) ?? { game: Infinity, seen: 0, staged: 0, boards: 0, record: 0 };
  }

  /** Whether the table is at this same reveal. */
  get live() {
    const { view } = this.device;
    const shown = this.current;
    return view.phase === "reveal" && shown?.game === view.game && shown.index === pastIn(view);
  }

  /** How many missed reveals come after this one. */
  get queued() {
    const { view } = this.device;
    const shown = this.current;
    return shown?.game === view.game ? Math.max(0, pastIn(view) - shown.index - 1) : 0;
  }

  /** How many boards' points this device has been shown. */
  get known() {
    return this.current ? this.current.index + Number(this.current.landed) : this.#place.seen;
  }

  /** @param {View} view */
  follow(view) {
    const { game, phase } = view;
    const past = pastIn(view);
    // A crowd sees each reveal together, so none is owed, even once the room is a table again.
    if (view.ending ? view.ending.legend.crowd : isCrowd(view)) {
      [this.current, this.coming] = [null, false];
      if (this.#place.game !== game) this.#save({ game, seen: 0, staged: 0, boards: 0 });
      return;
    }
    if (this.#place.game !== game) this.#enter(view);
    const boards = playsIn(view) ? (view.boards ?? 0) : 0;
    if (boards !== this.#place.boards) this.#save({ boards });
    if (this.#leaving && !this.live) this.#drop();
    if (!this.current && !playsIn(view) && this.#place.seen < past) this.#save({ seen: past });

    const free = !this.current && !this.device.can("write");
    const behind = this.#place.seen < past;
    if (!behind) this.#skipping = false;
    if (phase === "reveal") {
      const board = revealedBoard(view);
      if (free && !behind) this.#show(past, board, false);
      else if (this.current && this.live) this.current.board = board;
    }
    this.coming = free && behind;
    if (this.coming) this.#fetch(game);
    if (this.#overtaken && !this.current) {
      this.#overtaken = false;
      setTimeout(() => toast(t("reveal.in_record"))); // after the next screen, which clears toasts
    }
    this.#tellTheTable(view);
  }

  /** On to the next missed reveal, or to where the table is. */
  leave() {
    const { table, can } = this.device.view;
    if (this.live && table) {
      // It stays until the table has moved, or the screen would have nothing to show.
      this.#leaving = can.includes("next");
      if (this.#leaving) this.device.act({ type: "next", rev: table.rev });
      return;
    }
    this.#drop();
    this.device.changed();
  }

  /** Passes over the missed reveals, except those of boards that were written on this device. */
  skip() {
    this.#skipping = true;
    this.leave();
  }

  /** A game that this device has not seen yet. @param {View} view */
  #enter(view) {
    const before = this.#place;
    const left = this.current?.game === before.game ? this.current.index + 1 : before.seen;
    this.#overtaken = left < before.boards && view.record_rev > before.record && view.you !== null;
    // Only a device that was in the room before the deal has missed anything.
    const seen = before.game < view.game && playsIn(view) ? 0 : pastIn(view);
    this.#save({ game: view.game, seen, staged: seen, record: view.record_rev });
  }

  /** @param {number} index @param {PlayedBoard} board @param {boolean} late */
  #show(index, board, late) {
    const { game } = this.#place;
    const staged = index < this.#place.staged;
    this.current = { game, index, board, staged, missed: late && !staged, landed: false };
    this.#save({ seen: index, staged: index + 1 });
  }

  #drop() {
    if (this.current?.game === this.#place.game) this.#save({ seen: this.current.index + 1 });
    this.current = null;
    this.#leaving = false;
  }

  /** @param {number} game */
  async #fetch(game) {
    if (this.#fetching) return;
    this.#fetching = true;
    const past = pastIn(this.device.view);
    const boards = await scoredBoards(this.device, game);
    if (!boards) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    this.#fetching = false;
    if (boards && this.coming && this.#place.game === game) {
      const wanted = (/** @type {PlayedBoard} */ board, /** @type {number} */ index) =>
        index >= this.#place.seen && (!this.#skipping || this.device.isOwn(board.player));
      const index = boards.slice(0, past).findIndex(wanted);
      if (index < 0) this.#save({ seen: past });
      else this.#show(index, boards[index], true);
      this.#skipping = false;
    }
    this.device.changed();
  }

  /** @param {View} view */
  #tellTheTable({ phase }) {
    const looking = (!!this.current || this.coming) && phase === "guessing";
    for (const seat of this.device.seatsThatCan("look_back")) {
      const { you, players, game, points } = seat.view;
      const told = `${game} ${points?.length} ${looking}`;
      if (!!players[you ?? 0].looking_back === looking || this.#told.get(seat) === told) continue;
      this.#told.set(seat, told);
      seat.send({ type: "look_back", looking }).catch(() => null);
    }
  }

  /** @param {Partial<Place>} changes */
  #save(changes) {
    remember(this.#key, (this.#place = { ...this.#place, ...changes }));
  }
}

/** The board that the table is revealing. @param {View} view @returns {PlayedBoard} */
export function revealedBoard(view) {
  const table = /** @type {RevealedTable} */ (view.table);
  const { id, name, bot } = view.players[table.spectator];
  return { ...table, writer: name, player: id, bot, number: 0 };
}

/** How many reveals the table has left behind. @param {View} view */
function pastIn({ phase, points = [] }) {
  return points.length - (phase === "reveal" ? 1 : 0);
}

/** Whether this viewer is in the game, or was in the one that has just ended. @param {View} view */
export function playsIn(view) {
  const [player, { ending }] = [viewer(view), view];
  if (!player) return false;
  return ending ? ending.recent && player.id < ending.before : player.status !== "watching";
}
