/** @import {PlayedBoard} from "../../net/protocol.js" */
import { request } from "../../net/http.js";

const POLL_MS = 4000;
const POLLS = 45; // late applause has died down by then

/**
 * None once another game has been dealt, and null if the server can't be reached.
 * @param {string} code @param {number} game @returns {Promise<PlayedBoard[] | null>}
 */
export async function scoredBoards(code, game) {
  const found = await request(`/api/rooms/${code}/boards`).catch(() => null);
  return found && (found.game === game ? found.boards : []);
}

/**
 * Applause for a board that the table has left is in no view, so a screen that shows it has to ask.
 * @param {Element} screen @param {() => unknown} ask called now and then, while that is on the page
 */
export function listenForApplause(screen, ask, polls = POLLS) {
  setTimeout(() => {
    if (!screen.isConnected || !polls) return;
    if (!document.hidden) ask();
    listenForApplause(screen, ask, polls - 1);
  }, POLL_MS);
}
