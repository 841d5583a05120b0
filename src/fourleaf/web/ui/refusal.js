import { hasMessage, t } from "./i18n.js";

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

/** A `catch` handler that gives null for these refusals, and lets any other error go on. @param {...string} codes */
export function ignoring(...codes) {
  return (/** @type {unknown} */ error) => {
    if (refusedWith(error, ...codes)) return null;
    throw error;
  };
}

/** A refusal in the player's language. Any other error is a bug, and goes on up. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  const key = `error.${error.code}`;
  return hasMessage(key) ? t(key, error.details) : error.message;
}
