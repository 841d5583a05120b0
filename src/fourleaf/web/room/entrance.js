// From a room's link to a seat. It is all that a newcomer has to fetch before typing their name.

import { showRefusal } from "../frame/notice-page.js";
import { askWhoIsPlaying } from "../frame/who.js";
import { people } from "../memory/people.js";
import { seatsIn, tokensFor } from "../memory/rooms.js";
import { request } from "../net/http.js";
import { currentPath, inFragment, showAddress } from "../ui/addresses.js";
import { complain } from "../ui/notices.js";
import { refusedWith } from "../ui/refusal.js";
import { withdrawRequest } from "./seats/asking.js";
import { askAtTheDoor } from "./seats/door.js";
import { takeSeatByLink } from "./seats/taking.js";

/** @param {string} typed the room's code @param {string} [mode] "screen" or "pins" @param {string} [pin] @returns {Promise<void>} */
export async function enterRoom(typed, mode, pin) {
  const { door: sent } = document.documentElement.dataset;
  const link = inFragment("token");
  /** @type {import("../net/protocol.js").Door | undefined} */
  let door = sent ? JSON.parse(sent) : undefined;
  let code = door?.room ?? typed;
  if (mode === "screen") return (await import("./room.js")).openRoom(code, true);
  const allShare = people().every(({ id }) => seatsIn(code, id).some(({ shared }) => shared));
  if (!allShare) await askWhoIsPlaying();
  try {
    const spent = link && (await takeSeatByLink(code, link));
    const here = () => currentPath().replace(/^\/r\/[^/]+/, `/r/${code}`) + location.search;
    showAddress(here()); // with no token, or it would be shared with the address
    addEventListener("hashchange", () => location.reload());
    if (spent) setTimeout(complain, 500, spent);
    if (!tokensFor(code).length) {
      door ??= await request("POST /api/rooms/{room}/knock", { room: code });
      code = door.room;
      showAddress(here());
      import("./room.js"); // while they type
      if (!tokensFor(code).length) await askAtTheDoor(door);
    }
    await withdrawRequest(code);
  } catch (error) {
    return showRefusal(error, !refusedWith(error, "no_such_room"));
  }
  if (mode === "pins" && tokensFor(code).length) {
    const seated = await (await import("./pinboard/pages.js")).showPinboard(code, pin);
    return seated ? undefined : enterRoom(code, mode, pin);
  }
  if (mode) showAddress(`/r/${code}`); // they chose to watch
  await (await import("./room.js")).openRoom(code, false);
}
