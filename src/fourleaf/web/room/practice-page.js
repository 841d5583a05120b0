import { tokensFor } from "../memory/rooms.js";
import { showPractice } from "../solo/practice.js";
import { pathIn, stayInRoom } from "./seats/aside.js";

/** The lesson. Somebody who came to it from a lobby keeps their place there. */
export function showPracticePage() {
  const room = location.hash.replace(/\W/g, "");
  showPractice(room ? pathIn(room) : "/");
  if (tokensFor(room).length) stayInRoom(room);
}
