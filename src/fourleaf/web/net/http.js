/** @import {Routes} from "./protocol.js" */
import { address } from "../ui/addresses.js";
import { Refusal } from "../ui/refusal.js";

/**
 * @typedef {object} Asking what goes with a request. The first four fill in its route's {names}.
 * @property {string} [room]
 * @property {string} [puzzle]
 * @property {string} [day]
 * @property {number} [number]
 * @property {Record<string, string | number | string[] | undefined>} [query]
 * @property {string | null} [token]
 * @property {number} [seconds] after which it is given up
 * @property {boolean} [keepalive]
 */

/**
 * Calls a route. Its body and reply have the types that the server declares.
 * @template {keyof Routes} Route
 * @param {Route} route @param {Asking & {body?: Routes[Route]["body"]}} [asking]
 * @returns {Promise<Routes[Route]["reply"]>}
 */
export function request(route, asking = {}) {
  return send(route, asking, (response) => response.json());
}

/**
 * Gives what `read` makes of a good response, or throws a Refusal.
 * @template T
 * @param {string} route @param {Asking & {body?: object}} asking @param {(response: Response) => Promise<T>} read
 */
export async function send(route, asking, read) {
  const { body, token, seconds = 15, keepalive } = asking;
  const [method, path] = route.split(" ");
  const filled = path.replace(/\{(\w+)\}/g, (_, name) =>
    encodeURIComponent(Reflect.get(asking, name)),
  );
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), seconds * 1000);
  let refusal;
  try {
    const response = await fetch(address(filled) + queryOf(asking.query), {
      method,
      body: body instanceof Blob ? body : JSON.stringify(body),
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      signal: giveUp.signal,
      keepalive,
    });
    if (response.ok) return await read(response);
    refusal = await response.json();
  } catch {
    // No reply came, or a proxy's own.
  } finally {
    clearTimeout(timer);
  }
  throw new Refusal(refusal?.error ? refusal : { error: "offline" });
}

/** @param {Asking["query"]} query */
export function queryOf(query = {}) {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    [value ?? []].flat().map((one) => [name, `${one}`]),
  );
  return pairs.length ? `?${new URLSearchParams(pairs)}` : "";
}
