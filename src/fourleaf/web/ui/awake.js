/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let wanted = false;

/** Keeps the screen on, where the browser can. @param {boolean} awake */
export function keepAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  follow();
}

function follow() {
  if (!("wakeLock" in navigator)) return;
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock.request("screen").catch(() => (lock = null));
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

// Asks for the wake lock again: a hidden page loses it, and WebKit grants it only just after a tap.
document.addEventListener("visibilitychange", follow);
addEventListener("click", follow);
