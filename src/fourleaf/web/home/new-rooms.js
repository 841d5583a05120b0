import { request } from "../net/http.js";
import { enterRoom } from "../room/entrance.js";
import { DECKS } from "../room/lobby/deck.js";
import { address } from "../ui/addresses.js";
import { language, t } from "../ui/i18n.js";
import { recall, remember, rememberSeat, tokensFor } from "../ui/memory.js";
import { refusedWith } from "../ui/refusal.js";
import { soloLanguage } from "../ui/word-language.js";

/** @param {string} name */
export async function startRoom(name) {
  const { room } = await create({ name, deck: DECKS.includes(language) ? language : "en" });
  await enter(room);
}

/** One room for all of a player's solo games, so that they have one record. @param {string} name */
export async function playSolo(name) {
  const { room, token, view } = (await soloRoom()) ?? (await newSoloRoom(name || t("home.guest")));
  const send = (/** @type {object} */ body) =>
    request(`/api/rooms/${room}/commands?legends=0`, { token, body });
  if (name && view.can.includes("rename") && view.players[view.you].name !== name) {
    await send({ type: "rename", name }).catch(() => null);
  }
  if (view.can.includes("start")) {
    let { players } = view;
    while (players.length < 3) ({ players } = await send({ type: "add_bot" }));
    // The bots' boards come before the player's own.
    await send({ type: "configure", first: players[(view.you + 1) % players.length].id });
    await send({ type: "start" });
  }
  await enter(room);
}

async function soloRoom() {
  const room = recall("solo");
  const [token] = tokensFor(room);
  try {
    return token ? { room, token, view: await viewOf(room, token) } : null;
  } catch (error) {
    if (refusedWith(error, "bad_token", "no_such_room")) return null;
    throw error;
  }
}

/** @param {string} name */
async function newSoloRoom(name) {
  const { room, token } = await create({ name, deck: soloLanguage });
  remember("solo", room);
  return { room, token, view: await viewOf(room, token) };
}

/** @param {string} room @param {string} token */
function viewOf(room, token) {
  return request(`/api/rooms/${room}/view?legends=0`, { token });
}

/** @param {object} body */
async function create(body) {
  const { room, token } = await request("/api/rooms", { body });
  rememberSeat(room, token);
  return { room, token };
}

/** With no page load, which a browser with no storage would not survive. @param {string} room */
async function enter(room) {
  history.pushState(null, "", address(`/r/${room}`));
  await enterRoom(room, false);
}
