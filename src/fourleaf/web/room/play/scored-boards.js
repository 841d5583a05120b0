import { request } from "../../net/http.js";

/**
 * None once another game has been dealt, and null if the server can't be reached.
 * @param {import("../seats/device.js").Device} device @param {number} game
 */
export async function scoredBoards(device, game) {
  const found = await request("GET /api/rooms/{room}/boards", device.asking).catch(() => null);
  return found && (found.game === game ? found.boards : []);
}

/**
 * A board that the table has left is in no view, which says only that one has gained a cheer or a note.
 * @param {import("../seats/device.js").Device} device @param {number} game
 * @param {(boards: import("../../net/protocol.js").PlayedBoard[]) => void} show
 * @returns {(view: import("../../net/protocol.js").View) => void} to be given each view
 */
export function followScoredBoards(device, game, show) {
  let rev = -1;
  return async ({ reveal_rev: latest, game: on }) => {
    if (latest === rev || on !== game) return;
    rev = latest;
    const boards = await scoredBoards(device, game);
    if (!boards) rev = -1;
    else if (boards.length && rev === latest) show(boards);
  };
}
