/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let wanted = false;

/** Keeps the screen on, where the browser can. @param {boolean} awake */
export function keepAwake(awake) {
  wanted = awake;
  if (!("wakeLock" in navigator)) return;
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock.request("screen").catch(() => null);
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

// The browser lets go of it whenever the page is hidden.
document.addEventListener("visibilitychange", () => keepAwake(wanted));
