// Whoever runs the server proves it with a secret, which `fourleaf serve --open` gives their browser.

import { rememberSeat } from "../../memory/rooms.js";
import { recall, remember } from "../../memory/storage.js";
import { request } from "../../net/http.js";
import { currentPath, inFragment, showAddress } from "../../ui/addresses.js";
import { refusedWith } from "../../ui/refusal.js";

/** @returns {string | null} */
export const operatorSecret = () => recall("operator");

export const isOperator = () => !!operatorSecret();

/** Trades the address's ticket for the secret, and forgets one that this server doesn't know. */
export async function becomeOperator() {
  const given = inFragment("operator");
  if (given) showAddress(currentPath());
  // A ticket works once, so a browser that is opened again on it still has its secret to try.
  for (const token of [given, operatorSecret()].filter(Boolean)) {
    try {
      return remember("operator", (await request("POST /api/operator", { token })).secret);
    } catch (error) {
      if (token !== given && refusedWith(error, "not_operator")) remember("operator", null);
    }
  }
}

/** Takes the owner's seat. @param {string} room */
export async function enterAsOperator(room) {
  const asking = { room, token: operatorSecret() };
  rememberSeat(room, (await request("POST /api/operator/rooms/{room}", asking)).token);
}
