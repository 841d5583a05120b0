import { address } from "../ui/addresses.js";
import { Refusal } from "../ui/refusal.js";

/**
 * @param {string} path
 * @param {{body?: object, token?: string | null, method?: string, seconds?: number, keepalive?: boolean}} [options]
 * @returns {Promise<any>}
 */
export async function request(path, { body, token, method, seconds = 15, keepalive } = {}) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), seconds * 1000);
  let response, answer;
  try {
    response = await fetch(address(path), {
      method: method ?? (body ? "POST" : "GET"),
      body: body instanceof Blob ? body : JSON.stringify(body),
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      signal: giveUp.signal,
      keepalive,
    });
    answer = await response.json();
  } catch {
    throw new Refusal({ error: "offline" });
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Refusal(answer.error ? answer : { error: "offline" });
  return answer;
}
