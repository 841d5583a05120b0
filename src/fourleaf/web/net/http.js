import { Refusal } from "../ui/refusal.js";

/**
 * @param {string} path
 * @param {{body?: object, token?: string | null, method?: string, seconds?: number}} [options]
 * @returns {Promise<any>}
 */
export async function request(path, { body, token, method, seconds = 15 } = {}) {
  let response, answer;
  try {
    response = await fetch(path, {
      method: method ?? (body ? "POST" : "GET"),
      body: body instanceof Blob ? body : JSON.stringify(body),
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      signal: AbortSignal.timeout(seconds * 1000),
    });
    answer = await response.json();
  } catch {
    throw new Refusal({ error: "offline" });
  }
  if (!response.ok) throw new Refusal(answer.error ? answer : { error: "offline" });
  return answer;
}
