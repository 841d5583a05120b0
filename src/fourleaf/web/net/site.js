// Where the game is, as others have to be told it.

import { address } from "../ui/addresses.js";
import { recall } from "../ui/memory.js";
import { request } from "./http.js";

/**
 * @typedef {object} Site
 * @property {string} url for links that somebody else is to open
 * @property {"computer" | "network" | "anybody"} reach who can open it
 * @property {"off" | "starting" | "on" | "failed"} sharing
 * @property {string[]} addresses this computer's, if the host has a choice
 */

const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;
const AT_HOME =
  /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)(\.\d+)+$|^\[f|^[^.:]+$|\.(local|lan|home)$/;

/** @param {string} hostname */
export function isThisComputer(hostname) {
  return THIS_COMPUTER.test(hostname);
}

/** @returns {Promise<Site>} */
export async function findSite() {
  const told = await request("/api/site").catch(() => ({}));
  const { url, reach = "computer", sharing = "off", addresses = [] } = told;
  const here = location.origin + address("");
  if (url && reach === "anybody") return { url, reach, sharing, addresses: [] };
  if (!isThisComputer(location.hostname)) {
    const atHome = AT_HOME.test(location.hostname);
    return { url: here, reach: atHome ? "network" : "anybody", sharing, addresses: [] };
  }
  const chosen = addresses.includes(recall("address")) ? recall("address") : url;
  return { url: chosen ?? here, reach, sharing, addresses };
}
