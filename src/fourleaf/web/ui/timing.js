// When work is done: on coming back, once at a time, or in turn.

/** Calls back when the player or the network returns: things may have moved on meanwhile. @param {() => unknown} look */
export function onReturn(look) {
  const lookIfSeen = () => document.hidden || look();
  document.addEventListener("visibilitychange", lookIfSeen);
  addEventListener("online", lookIfSeen);
}

/**
 * Gives a function that does the work, unless its last call is still running.
 * @template {unknown[]} A @param {(...given: A) => Promise<unknown>} work
 */
export function oneAtATime(work) {
  let busy = false;
  return async (/** @type {A} */ ...given) => {
    if (busy) return;
    busy = true;
    await work(...given).finally(() => (busy = false));
  };
}

/**
 * Gives a function that does the work once its earlier calls have ended, so that no older reply lands last.
 * @template A @param {(given: A) => Promise<unknown>} work @returns {(given: A) => Promise<unknown>}
 */
export function inTurn(work) {
  /** @type {Promise<unknown>} */
  let latest = Promise.resolve();
  return (given) => (latest = latest.catch(() => null).then(() => work(given)));
}
