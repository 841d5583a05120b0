import { hasMessage, t } from "../ui/i18n.js";

/** The server said no, or could not be reached. */
export class Refusal extends Error {
  /** @param {{error: string, message?: string, details?: Record<string, string | number>}} body */
  constructor(body) {
    super(body.message ?? body.error);
    this.code = body.error;
    this.details = body.details ?? {};
  }
}

/** @param {unknown} error @param {...string} codes @returns {error is Refusal} */
export function refusedWith(error, ...codes) {
  return error instanceof Refusal && codes.includes(error.code);
}

/** A refusal in the player's language. Any other error is a bug, and goes on up. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  const key = `error.${error.code}`;
  return hasMessage(key) ? t(key, error.details) : error.message;
}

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
