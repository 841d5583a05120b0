import { address } from "./addresses.js";
import { h, redraw, setText } from "./dom.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";
import { complain } from "./notices.js";
import { explain, Refusal } from "./refusal.js";
import { settle } from "./settle.js";
import { oneAtATime } from "./timing.js";

const SCRIPT_MS = 5000;

/** A button on which a double tap is one press. @param {string} label @param {() => unknown} press @param {string} [kind] @param {string} [key] */
export function button(label, press, kind = "", key) {
  const onclick = () => (settle(), press());
  return h("button", { type: "button", class: `button ${kind}`, onclick, "data-key": key }, label);
}

/** A button for slow work, which ignores presses meanwhile and says why if it fails. @param {string} label @param {() => Promise<unknown>} work @param {string} [kind] */
export function workButton(label, work, kind = "") {
  return button(
    label,
    oneAtATime(() => work().catch(complain)),
    kind,
  );
}

/** Waits for a script that is fetched on first use, and refuses as offline if it doesn't come in time. @template T @param {Promise<T>} script @returns {Promise<T>} */
export function fetched(script) {
  return new Promise((resolve, reject) => {
    script.then(resolve, reject);
    setTimeout(() => reject(new Refusal({ error: "offline" })), SCRIPT_MS);
  });
}

/** Changes a button's words, and for a moment ignores a tap that was meant for the old ones. @param {HTMLElement} control @param {string} label */
export function relabel(control, label) {
  if (control.isConnected && control.textContent !== label) settle();
  setText(control, label);
}

/**
 * @param {import("./icons.js").IconName} name
 * @param {string} label @param {() => unknown} onclick @param {string} [key]
 */
export function iconButton(name, label, onclick, key) {
  const names = { "aria-label": label, title: label, "data-key": key };
  return h("button", { type: "button", class: "icon-button", onclick, ...names }, icon(name));
}

/** One that stands among buttons with words. @type {typeof iconButton} */
export const outlinedIcon = (name, label, onclick) => {
  const element = iconButton(name, label, onclick);
  element.classList.add("outlined");
  return element;
};

/** @param {string} label @param {string} path @param {string} [kind] */
export function linkButton(label, path, kind = "") {
  return h("a", { class: `button ${kind}`, href: address(path) }, label);
}

/** @param {string} label @param {HTMLElement} control @param {string} [kind] */
export function field(label, control, kind = "") {
  return h("label", `field ${kind}`, h("span", {}, label), control);
}

/**
 * A labelled list to choose from. `show` gives it its values with their labels, and the one in force.
 * @template V @param {string} label @param {(value: V) => unknown} onChoose @param {string} [kind]
 */
export function choice(label, onChoose, kind) {
  /** @type {[V, string][]} */
  let offered = [];
  const control = h("select");
  const element = field(label, control, kind);
  const value = () => offered[control.selectedIndex][0];
  control.addEventListener("change", () => onChoose(value()));
  /** @param {[V, string][]} choices @param {V} chosen */
  function show(choices, chosen) {
    offered = choices;
    redraw(control, choices, () =>
      choices.map(([one, name]) => h("option", { value: `${one}` }, name)),
    );
    control.selectedIndex = choices.findIndex(([one]) => one === chosen);
    return element;
  }
  return { element, value, show };
}

/** Values for a `choice`, each labelled by the message `prefix` + value. @param {string} prefix @param {string[]} values @returns {[string, string][]} */
export function worded(prefix, values) {
  return values.map((value) => [value, t(prefix + value)]);
}

/**
 * A form that submits once at a time, and shows a refusal in place with nothing cleared.
 * @param {() => Promise<unknown>} onSubmit @param {string} label
 * @param {...import("./dom.js").Child} fields
 */
export function form(onSubmit, label, ...fields) {
  const problem = h("p", { class: "problem", role: "alert" });
  const submit = h("button", "button primary", label);
  const element = h("form", "stack", ...fields, problem, submit);
  const send = oneAtATime(async () => {
    problem.textContent = "";
    await onSubmit().catch((error) => (problem.textContent = explain(error)));
  });
  element.addEventListener("submit", (event) => (event.preventDefault(), send()));
  return element;
}

/** @param {string} [value] */
export function nameInput(value = "") {
  const manner = { autocomplete: "nickname", autocorrect: "off", enterkeyhint: "go" };
  return h("input", { value, maxlength: 32, dir: "auto", ...manner });
}
