// From a room's link to a seat. It is all that a newcomer has to fetch before typing their name.

import { showRefusal } from "../frame/notice-page.js";
import { request } from "../net/http.js";
import { address } from "../ui/addresses.js";
import { rememberSeat, tokensFor } from "../ui/memory.js";
import { refusedWith } from "../ui/refusal.js";
import { askForName } from "./seats/join.js";

/** @param {string} typedCode @param {boolean} sharedScreen @param {string} [pin] the pinned board that the link is to @returns {Promise<void>} */
export async function enterRoom(typedCode, sharedScreen, pin) {
  let code = typedCode;
  let arrival = new URLSearchParams(location.hash.slice(1)).get("token");
  if (arrival) {
    if (await isDead(code, arrival)) arrival = null;
    else rememberSeat(code, arrival);
    history.replaceState(null, "", location.pathname + location.search); // or it would be shared with the address
  }
  addEventListener("hashchange", () => location.reload());
  if (!sharedScreen && !tokensFor(code).length) {
    try {
      const sent = document.documentElement.dataset.view;
      const view = sent ? JSON.parse(sent) : await request(`/api/rooms/${code}/watch?legends=0`);
      code = view.room;
      history.replaceState(null, "", address(pin ? `/r/${code}/pins/${pin}` : `/r/${code}`));
      import("./room.js"); // while they type
      if (!tokensFor(code).length) arrival = await askForName(view);
    } catch (error) {
      return showRefusal(error, !refusedWith(error, "no_such_room"));
    }
  }
  if (pin && tokensFor(code).length) {
    const seated = await (await import("./pinboard/page.js")).showPin(code, pin);
    if (!seated) await enterRoom(code, false, pin);
    return;
  }
  if (pin) history.replaceState(null, "", address(`/r/${code}`)); // they chose to watch
  await (await import("./room.js")).openRoom(code, sharedScreen, arrival);
}

/** @param {string} code @param {string} token */
async function isDead(code, token) {
  if (tokensFor(code).includes(token)) return false;
  const answer = await request(`/api/rooms/${code}/view?legends=0`, { token }).catch(
    (error) => error,
  );
  return refusedWith(answer, "bad_token", "no_such_room");
}
