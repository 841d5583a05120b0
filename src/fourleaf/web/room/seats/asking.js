// Asking the host to be let in: to a seat whose token was lost, or as a screen in a locked room.

/** @import {Door} from "../../net/protocol.js" */
import { personal } from "../../memory/people.js";
import { rememberSeat, tokensFor } from "../../memory/rooms.js";
import { recall, remember } from "../../memory/storage.js";
import { request } from "../../net/http.js";
import { isAttended } from "../../net/view.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { toast } from "../../ui/notices.js";
import { refusedWith } from "../../ui/refusal.js";
import { openSheet } from "../../ui/sheet.js";

const LOOK_AGAIN_MS = 1000; // somebody who is not in yet has no socket

const claimKey = (/** @type {string} */ room) => personal(`claim:${room}`);

/** @param {string} room @param {number | null} player @param {string} [token] of a claim to repeat */
const claim = (room, player, token) =>
  request("POST /api/rooms/{room}/claims", { room, body: { player, token } });

/** @param {string} room @param {number | null} player null for a screen @param {() => void} enter */
export async function askToBeLetIn(room, player, enter) {
  const { token, number } = await claim(room, player);
  remember(claimKey(room), { token, number, player }); // so that a reload goes on waiting
  awaitAnswer(room, enter);
}

/** Whether there was a request to go on with. @param {string} room @param {() => void} enter */
export function resumeAsking(room, enter) {
  const asked = !!recall(claimKey(room));
  if (asked) awaitAnswer(room, enter);
  return asked;
}

/** Somebody who has got in another way is not asked about their own request. @param {string} room */
export async function withdrawRequest(room) {
  const [asked, [token]] = [recall(claimKey(room)), tokensFor(room)];
  if (!asked || !token) return;
  remember(claimKey(room), null);
  const body = /** @type {const} */ ({ type: "answer_claim", number: asked.number, grant: false });
  // Only the host can, and only the host is asked.
  await request("POST /api/rooms/{room}/commands", { room, token, body }).catch(() => null);
}

/** The request outlives its sheet: the seat opens whenever the host says yes. @param {string} room @param {() => void} enter */
async function awaitAnswer(room, enter) {
  const { token, number, player } = recall(claimKey(room));
  const status = h("p", { role: "status" }, t("net.connecting"));
  const title = t(player === null ? "claim.screen_title" : "claim.title");
  const sheet = openSheet(title, status, h("p", "figure", `${number ?? ""}`));
  const route = player === null ? "GET /api/rooms/{room}/watch" : "GET /api/rooms/{room}/view";
  for (let turn = 1; recall(claimKey(room))?.token === token; turn++) {
    try {
      await request(route, { room, token });
      if (player === null) remember(`screen:${room}`, token);
      else rememberSeat(room, token);
      remember(claimKey(room), null);
      sheet.close();
      return enter();
    } catch (error) {
      if (refusedWith(error, "bad_token", "no_such_room", "room_locked")) {
        remember(claimKey(room), null);
        return sheet.open ? setText(status, t("claim.denied")) : toast(t("claim.denied"));
      }
    }
    const door = await request("POST /api/rooms/{room}/knock", { room }).catch(() => null);
    if (door) setText(status, whatToDo(door, player));
    // With nobody there to answer, the seat is lent once the room has been still for a while.
    if (door && !isAttended(door) && turn % 5 === 0) {
      await claim(room, player, token).catch(() => null);
    }
    await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
  }
}

/** @param {Door} door @param {number | null} player */
function whatToDo(door, player) {
  const host = door.players[door.host ?? -1];
  if (host?.here) return t("claim.wait", { name: host.name });
  if (!door.locked && player !== null && !isAttended(door)) return t("claim.soon");
  return host && host.id !== player
    ? t("claim.wait_away", { name: host.name })
    : t("claim.own_room");
}
