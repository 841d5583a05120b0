// Where the game is, as others have to be told it.

import { recall } from "../memory/storage.js";
import { address } from "../ui/addresses.js";
import { request } from "./http.js";

/**
 * @typedef {object} Site
 * @property {string} url for links that somebody else is to open
 * @property {"computer" | "network" | "anybody"} reach who can open it
 * @property {"off" | "starting" | "on" | "failed"} sharing
 * @property {boolean} fleeting whether `url` ends when Fourleaf stops, as a quick tunnel's does
 * @property {string[]} addresses this computer's, if the host has a choice
 */

const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;
const AT_HOME =
  /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)(\.\d+)+$|^\[f|^[^.:]+$|\.(local|lan|home)$/;

/** @param {string} hostname */
export function isThisComputer(hostname) {
  return THIS_COMPUTER.test(hostname);
}

/** Whether this page's own address ends when Fourleaf stops. */
export function isFleeting() {
  return !!document.documentElement.dataset.fleeting;
}

/** @param {Site["sharing"]} [after] waits until the tunnel is in another state, or for a while @returns {Promise<Site>} */
export async function findSite(after) {
  const asking = { query: { after }, seconds: 40 };
  const told = await request("GET /api/site", asking).catch(() => null);
  const { url, reach = "computer", sharing = "off", addresses = [] } = told ?? {};
  const here = location.origin + address("");
  const site = { reach, sharing, addresses: [], fleeting: sharing === "on" };
  if (url && reach === "anybody") return { ...site, url };
  if (!isThisComputer(location.hostname)) {
    return { ...site, url: here, reach: AT_HOME.test(location.hostname) ? "network" : "anybody" };
  }
  const chosen = addresses.includes(recall("address")) ? recall("address") : url;
  return { ...site, url: chosen ?? here, addresses };
}
