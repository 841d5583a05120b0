import { me } from "../../memory/people.js";
import { randomId } from "../../memory/random.js";
import { forgetSeat, formerToken, rememberSeat, tokensFor } from "../../memory/rooms.js";
import { request } from "../../net/http.js";
import { refusedWith } from "../../ui/refusal.js";

// Tokens are made here, so that asking again after a lost reply has no second effect.
let unusedToken = randomId();

/**
 * Somebody who has had a seat here comes back as the same member.
 * @param {string} room @param {string} name @param {string} [person] @returns {Promise<string>} the token
 */
export async function takeSeat(room, name, person = me()) {
  const former = formerToken(room, person);
  const token = former ?? unusedToken;
  try {
    await request("POST /api/rooms/{room}/seats", { room, body: { name, token } });
  } catch (error) {
    if (!former || !refusedWith(error, "bad_token")) throw error;
    forgetSeat(room, former);
    return takeSeat(room, name, person);
  }
  if (!former) unusedToken = randomId();
  rememberSeat(room, token, {}, person);
  return token;
}

/**
 * Trades a link for a token of this device's own, or keeps a link that is a seat's token itself.
 * @param {string} room @param {string} link @returns {Promise<unknown>} the refusal, if it opens nothing
 */
export async function takeSeatByLink(room, link) {
  if (tokensFor(room).includes(link)) return null;
  const asking = { room, token: link };
  let token = unusedToken;
  try {
    await request("POST /api/rooms/{room}/links/redeem", { ...asking, body: { token } });
    unusedToken = randomId();
  } catch (spent) {
    if (!refusedWith(spent, "link_spent")) throw spent;
    const answer = await request("GET /api/rooms/{room}/view", asking).catch((error) => error);
    if (refusedWith(answer, "bad_token") && answer.details.why !== "removed") return spent;
    token = link;
  }
  // A seat that was here alone stays when another arrives, wherever else it was opened.
  const here = tokensFor(room);
  for (const one of here.length > 1 ? [token] : [...here, token]) {
    rememberSeat(room, one, { arriving: true });
  }
  return null;
}
