/** @import {PlayedBoard, RevealedTable, View} from "../../net/protocol.js" */
import { request } from "../../net/http.js";
import { recall, remember } from "../../ui/memory.js";
import { complain } from "../../ui/notices.js";
import { refusedWith } from "../../ui/refusal.js";

/**
 * @typedef {object} Shown
 * @property {number} game
 * @property {number} index which of that game's boards
 * @property {PlayedBoard} board
 * @property {boolean} missed whether the table had moved on before this player saw it
 */

/**
 * Which reveal this device is looking at. A player leaves one only by their own tap, and is shown
 * those that they missed. The table does not wait for them meanwhile.
 */
export class Reveals {
  /** @type {Shown | null} */
  current = null;
  #device;
  #key;
  /** @type {{game: number, seen: number, staged: number} | null} how many boards of that game */
  #place;
  #fetching = false;

  /** @param {import("../seats/device.js").Device} device */
  constructor(device) {
    this.#device = device;
    this.#key = `reveals:${device.code}:${device.links[0].token ? "seat" : "watcher"}`;
    this.#place = recall(this.#key);
  }

  /** Whether the table is at this same reveal. */
  get live() {
    const { game, phase, points = [] } = this.#device.view;
    return (
      phase === "reveal" && this.current?.game === game && this.current.index === points.length - 1
    );
  }

  /** Whether it has been played through on this device, so that a reload does not play it again. */
  get staged() {
    return !!this.current && !!this.#place && this.current.index < this.#place.staged;
  }

  markStaged() {
    if (this.#place && this.current?.game === this.#place.game) {
      this.#save({ ...this.#place, staged: this.current.index + 1 });
    }
  }

  /** @param {View} view */
  follow(view) {
    const { game, phase, points = [], you, players, table, ending } = view;
    const past = points.length - (phase === "reveal" ? 1 : 0);
    // Only somebody who is known to have been in this game has missed anything of it.
    const wasThere =
      phase === "over"
        ? ending?.recent && players[you ?? -1]?.id < ending.before
        : you !== null && players[you].status !== "watching";
    if (!this.#place || this.#place.game !== game) {
      const seen = this.#place?.game === game - 1 && wasThere ? 0 : past;
      this.#save({ game, seen, staged: seen });
    }
    const place = /** @type {{game: number, seen: number, staged: number}} */ (this.#place);
    if (!this.current && !wasThere && place.seen < past) this.#save({ ...place, seen: past });
    const seen = this.#place?.seen ?? 0;
    const writing = this.#device.seatsThatCan("write").length > 0;
    if (phase === "reveal" && (this.current ? this.live : !writing && seen >= past)) {
      const { name, bot } = players[table?.spectator ?? 0];
      const board = { .../** @type {RevealedTable} */ (table), writer: name, bot };
      this.current = { game, index: past, board, missed: this.current?.missed ?? false };
    } else if (!this.current && !writing && seen < past) this.#fetch(game, seen);
    this.#tellTheTable(view);
  }

  /** On to the next missed reveal, or to where the table is. @param {boolean} [all] skips every missed one */
  leave(all = false) {
    const { table, can, points = [], phase } = this.#device.view;
    if (this.live && table) {
      // It stays until the server has answered, or the screen would have nothing to show.
      this.#leaving = can.includes("next");
      if (this.#leaving)
        this.#device.act({ type: "next", rev: table.rev }).then(() => this.#left(false));
      return;
    }
    this.#left(all, points.length - (phase === "reveal" ? 1 : 0));
  }

  #leaving = false;

  /** @param {boolean} all @param {number} [past] */
  #left(all, past = 0) {
    if (!this.current || this.live) return void (this.#leaving = false);
    if (this.#place?.game === this.current.game) {
      const seen = Math.max(this.current.index + 1, all ? past : 0);
      this.#save({ ...this.#place, seen, staged: Math.max(seen, this.#place.staged) });
    }
    [this.current, this.#leaving] = [null, false];
    this.#device.changed();
  }

  /** Whether this device has a seat that may applaud the board, and has not yet. @param {number} side */
  mayApplaud(side) {
    return this.#admirers(side).length > 0;
  }

  /** One cheer from one seat: on a shared device, each tap is the next player's. @param {number} side */
  async applaud(side) {
    const [seat, shown] = [this.#admirers(side)[0], this.current];
    if (!seat || !shown) return;
    try {
      await seat.send({ type: "applaud", side, board: shown.index });
      if (!this.live) await this.#refresh(shown);
    } catch (error) {
      if (!refusedWith(error, "stale")) complain(error);
    }
  }

  /** @param {number} side */
  #admirers(side) {
    const shown = this.current;
    return this.#device.seats.filter(
      ({ view: { game, you, players, cheered = [] } }) =>
        shown?.game === game &&
        you !== null &&
        players[you].name !== shown.board.writer &&
        !cheered.some((cheer) => `${cheer}` === `${[shown.index, side]}`),
    );
  }

  /** @param {Shown} shown */
  async #refresh(shown) {
    const { game, boards } = await request(`/api/rooms/${this.#device.code}/boards`);
    if (game === shown.game && boards[shown.index]) shown.board = boards[shown.index];
    this.#device.changed();
  }

  /** @param {number} game @param {number} index */
  async #fetch(game, index) {
    if (this.#fetching) return;
    this.#fetching = true;
    const found = await request(`/api/rooms/${this.#device.code}/boards`).catch(() => null);
    this.#fetching = false;
    if (!found || this.current || this.#place?.game !== game) return;
    const board = found.game === game && found.boards[index];
    if (board) this.current = { game, index, board, missed: true };
    else this.#save({ ...this.#place, seen: index + 1 });
    this.#device.changed();
  }

  /** @param {View} view */
  #tellTheTable({ phase }) {
    const looking = !!this.current && !this.#leaving && phase === "guessing";
    for (const seat of this.#device.seatsThatCan("look_back")) {
      const { you, players } = seat.view;
      const told = `${seat.view.game} ${seat.view.points?.length} ${looking}`;
      if (!!players[you ?? 0].looking_back === looking || this.#told.get(seat) === told) continue;
      this.#told.set(seat, told);
      seat.send({ type: "look_back", looking }).catch(() => null);
    }
  }

  /** @type {WeakMap<object, string>} */
  #told = new WeakMap();

  /** @param {{game: number, seen: number, staged: number}} place */
  #save(place) {
    remember(this.#key, (this.#place = place));
  }
}
