/** @import {Device, Seat} from "../seats/device.js" */
import { viewer } from "../../net/view.js";
import { complain } from "../../ui/notices.js";
import { ignoring } from "../../ui/refusal.js";

/**
 * One cheer for a clue from each seat. On a shared device, each tap is the next player's.
 * @param {Device} device @param {Pick<import("./reveals.js").Shown, "game" | "index" | "board">} shown
 * @returns {import("../../board/clue-list.js").Applause}
 */
export function applauseFor(device, shown) {
  const seats = () => device.seats.filter(({ view }) => view.game === shown.game);

  /** @param {Seat} seat @param {number} side */
  const cheered = ({ view, pending }, side) =>
    !!view.cheered?.some(([board, at]) => board === shown.index && at === side) ||
    pending.some(({ command }) => command.type === "applaud" && command.side === side);

  /** @param {number} side */
  const admirer = (side) =>
    seats().find((seat) => {
      const player = viewer(seat.view);
      return player && player.id !== shown.board.player && !cheered(seat, side);
    });

  return {
    may: (side) => !!admirer(side),
    given: (side) => seats().some((seat) => cheered(seat, side)),
    give: (side) =>
      admirer(side)
        ?.send({ type: "applaud", side, board: shown.index })
        .catch(ignoring("stale"))
        .catch(complain),
  };
}
