// In a crowd, every screen follows the host: nobody lingers, and nobody is waited for by name.

/** @import {View} from "../../net/protocol.js" */
/** @import {Device, Part} from "../seats/device.js" */
import { viewer } from "../../net/view.js";
import { waitingScreen } from "../play/waiting.js";
import { writingScreen } from "../play/writing.js";
import { presentingScreen } from "./presenting.js";
import { crowdReveal } from "./reveal.js";
import { onlookersScreen, solvingScreen, writingCount } from "./solving.js";

/** The screen during a crowd's game, by its key. @param {View} view @param {Device} device @returns {[string, (device: Device, view: View) => Part]} */
export function crowdScreenFor(view, device) {
  const { own, phase, table, you, yours } = view;
  const board = `${table?.cards} ${table?.clues}`;
  if (phase === "reveal") return [`reveal ${board}`, crowdReveal];
  if (viewer(view)?.role === "presenter") return [`presenting ${board}`, presentingScreen];
  if (phase === "guessing" && yours && you !== table?.spectator)
    return [`guessing ${board}`, solvingScreen];
  if (own && !own.done) return [`writing ${own.board} ${own.cards}`, writingScreen];
  if (phase === "guessing") return [`guessing watched ${board}`, onlookersScreen];
  return ["waiting", device.isScreen ? writingCount : waitingScreen];
}
