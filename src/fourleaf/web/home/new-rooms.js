/** @import {Command} from "../net/protocol.js" */
import { known, note } from "../memory/people.js";
import { rememberSeat, tokensFor } from "../memory/rooms.js";
import { request } from "../net/http.js";
import { isOnePerson } from "../net/view.js";
import { enterRoom } from "../room/entrance.js";
import { showAddress } from "../ui/addresses.js";
import { language, t } from "../ui/i18n.js";
import { ignoring, refusedWith } from "../ui/refusal.js";
import { DECKS, soloLanguage } from "../ui/word-language.js";

/** @param {string} name */
export async function startRoom(name) {
  const { room } = await create(name, DECKS.includes(language) ? language : "en");
  note("name", name.trim());
  await enter(room);
}

/** One room for all of a player's solo games, so that they have one record. @param {string} name */
export async function playSolo(name) {
  const { room, token, view } = (await soloRoom()) ?? (await newSoloRoom(name || t("home.guest")));
  const send = (/** @type {Command} */ body) =>
    request("POST /api/rooms/{room}/commands", { room, token, body });
  const you = view.you ?? 0;
  if (name) note("name", name);
  if (name && view.can.includes("rename") && view.players[you].name !== name) {
    await send({ type: "rename", name }).catch(() => null);
  }
  try {
    if (view.can.includes("start")) {
      let { players } = view;
      // The cards follow a change of language, but a deck that was chosen in the lobby stays.
      const changed =
        known("solo-language") !== soloLanguage && !view.settings.deck.startsWith(soloLanguage);
      if (changed) await send({ type: "configure", deck: soloLanguage });
      note("solo-language", soloLanguage);
      while (players.length < 3) ({ players } = await send({ type: "add_bot" }));
      // The bots' boards come before the player's own.
      await send({ type: "configure", first: players[(you + 1) % players.length].id });
      await send({ type: "start" });
    }
  } catch (error) {
    if (!refusedWith(error, "bots_cannot_play", "too_few_words")) throw error; // the lobby says what to change
  }
  await enter(room);
}

/** A room that a friend has joined is no longer it, and is listed with the others. */
async function soloRoom() {
  const room = known("solo");
  const [token] = tokensFor(room);
  const asking = token && request("GET /api/rooms/{room}/view", { room, token });
  const view = asking && (await asking.catch(ignoring("bad_token", "no_such_room")));
  return view && isOnePerson(view) ? { room, token, view } : null;
}

/** @param {string} name */
async function newSoloRoom(name) {
  const { room, token } = await create(name, soloLanguage);
  note("solo", room);
  return { room, token, view: await request("GET /api/rooms/{room}/view", { room, token }) };
}

/** @param {string} name @param {string} deck */
async function create(name, deck) {
  const seated = await request("POST /api/rooms", { body: { name, deck } });
  rememberSeat(seated.room, seated.token);
  return seated;
}

/** With no page load, which a browser with no storage would not survive. @param {string} room */
async function enter(room) {
  showAddress(`/r/${room}`, true);
  await enterRoom(room);
}
