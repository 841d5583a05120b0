import { isOn } from "../net/view.js";
import { keepAwake } from "../ui/awake.js";
import { sound } from "../ui/sounds.js";

/** Keeps the screen on during a game, and says when it is this player's turn to guess. @param {import("./seats/device.js").Device} device */
export function watchCues(device) {
  let guessing = "";
  device.listeners.add((view) => {
    keepAwake(view.you === null || isOn(view));
    const board = device.can("place") || device.can("try") ? `${view.table?.cards}` : "";
    if (board && board !== guessing) sound("turn");
    guessing = board;
  });
}
