// Whoever runs the server proves it with a secret, which `fourleaf serve --open` gives their browser.

import { rememberSeat } from "../../memory/rooms.js";
import { recall, remember } from "../../memory/storage.js";
import { request } from "../../net/http.js";
import { currentPath, showAddress } from "../../ui/addresses.js";
import { refusedWith } from "../../ui/refusal.js";

/** @returns {string | null} */
export const operatorSecret = () => recall("operator");

export const isOperator = () => !!operatorSecret();

/** Takes the secret out of the address, and forgets one that this server doesn't know. */
export async function becomeOperator() {
  const given = new URLSearchParams(location.hash.slice(1)).get("operator");
  if (given) showAddress(currentPath());
  const token = given ?? operatorSecret();
  if (!token) return;
  try {
    await request("GET /api/operator", { token });
    remember("operator", token);
  } catch (error) {
    if (!given && refusedWith(error, "not_operator")) remember("operator", null);
  }
}

/** Takes the owner's seat. @param {string} room */
export async function enterAsOperator(room) {
  const { token } = await request("POST /api/operator/rooms/{room}", {
    room,
    token: operatorSecret(),
  });
  rememberSeat(room, token);
}
