import { asWord, splitAtMarks } from "./words.js";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Builds an element. Strings become text nodes, so nothing typed by a player is ever markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} [attributes] a string is short for the class
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes | string} [attributes] @param {...Child} children */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element @param {Attributes | string} attributes @param {Child[]} children
 */
function build(element, attributes, children) {
  const all = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(all)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value || value === 0 || value === "")
      element.setAttribute(name, value === true ? "" : `${value}`);
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? nodeFor(child) : [])));
}

/** A marked word gets its language and direction, and is kept from translation. @param {Node | string} child @returns {Node | string} */
function nodeFor(child) {
  if (typeof child !== "string") return child;
  const parts = splitAtMarks(child);
  if (parts.length === 1) return child;
  const nodes = parts.map((part, at) => (at % 2 ? h("bdi", asWord(part), part) : part));
  // One node, so that a sentence stays one item in a grid.
  return parts[0] || parts[2] || parts.length > 3 ? h("span", {}, ...nodes) : nodes[1];
}

/**
 * Leaves unchanged text alone, so that a screen reader does not read it again.
 * @param {Element} element @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== splitAtMarks(text).join("")) fill(element, text);
}

const drawn = new WeakMap();

/**
 * Rebuilds a list only when its data has changed. Focus returns to the same `data-key`.
 * @param {HTMLElement} element @param {unknown} data @param {() => Child[]} children
 */
export function redraw(element, data, children) {
  const signature = JSON.stringify(data);
  if (drawn.get(element) === signature) return;
  drawn.set(element, signature);
  const focused = document.activeElement;
  const key = element.contains(focused) && focused?.getAttribute("data-key");
  fill(element, ...children());
  if (key) focus(element.querySelector(`[data-key="${key}"]`));
}

/** @param {Element | null | undefined} element */
export function focus(element) {
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}

/**
 * Resolves when the animation ends: at once for somebody who has asked for less motion.
 * @param {Element} element @param {Keyframe[]} frames @param {number} [duration]
 */
export async function animate(element, frames, duration = 260) {
  if (prefersStillness()) return;
  const easing = "cubic-bezier(.2,.8,.3,1)";
  await element.animate(frames, { duration, easing }).finished.catch(() => null);
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
