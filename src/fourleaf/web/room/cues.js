import { keepAwake } from "../ui/awake.js";
import { sound } from "../ui/sounds.js";

/** Keeps the screen on during a game, and says when it is this player's turn to guess. @param {import("./seats/device.js").Device} device */
export function watchCues(device) {
  let guessing = "";
  device.listeners.add(({ phase, table, you }) => {
    keepAwake(you === null || (phase !== "lobby" && phase !== "over"));
    const board = ["place", "try"].some((move) => device.seatsThatCan(move).length)
      ? `${table?.cards}`
      : "";
    if (board && board !== guessing) sound("turn");
    guessing = board;
  });
}
