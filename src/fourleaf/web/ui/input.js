// Whether the player is using a finger, so that nobody at a keyboard or a mouse is told to tap.

import { hasMessage, t } from "./i18n.js";

let touching = matchMedia("(pointer: coarse)").matches;

// A laptop may have a touch screen and a tablet a keyboard, so what was last used decides.
addEventListener("pointerdown", (event) => (touching = event.pointerType !== "mouse"), true);
addEventListener("keydown", (event) => event.key === "Tab" && (touching = false), true);

/**
 * Like `t`, but somebody who is not using a finger gets `key`_no_touch, if there is one.
 * @param {string} key @param {Record<string, string | number>} [details]
 */
export function instruction(key, details) {
  const other = `${key}_no_touch`;
  return t(!touching && hasMessage(other) ? other : key, details);
}
