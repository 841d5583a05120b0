import { request } from "../../net/http.js";
import { rememberSeat } from "../../ui/memory.js";
import { randomId } from "../../ui/random.js";

let unusedToken = randomId();

/**
 * The token is made here, so that asking again after a lost reply takes no second seat.
 * @param {string} code @param {string} name @returns {Promise<string>}
 */
export async function takeSeat(code, name) {
  const body = { name, token: unusedToken };
  const { token } = await request(`/api/rooms/${code}/seats`, { body });
  unusedToken = randomId();
  rememberSeat(code, token);
  return token;
}
