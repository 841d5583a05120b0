import { request } from "../../net/http.js";

/**
 * Has a seat make a new token, and gives the path that carries it.
 * @param {string} room @param {string | null} token @param {import("../../net/protocol.js").NewLink} body
 */
export async function newLink(room, token, body) {
  const link = await request("POST /api/rooms/{room}/links", { room, token, body });
  return `/r/${room}#token=${link.token}`;
}
