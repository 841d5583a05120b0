// How the player types and points. Nobody at a keyboard or a mouse should be told to tap.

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

/** The attributes of a field whose text a phone must leave alone. */
export const AS_TYPED = { autocomplete: "off", autocorrect: "off", autocapitalize: "none" };

const IME_KEY_CODE = 229;

/**
 * False for the Enter that ends IME input, which Safari marks only by its key code.
 * @param {KeyboardEvent} event
 */
export function isEnter(event) {
  return event.key === "Enter" && !event.isComposing && event.keyCode !== IME_KEY_CODE;
}
