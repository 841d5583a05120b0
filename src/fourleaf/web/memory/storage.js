// What this browser remembers. Where storage is blocked, it lasts for as long as the tab's page.

const PREFIX = "fourleaf:";

/** @type {Set<(key: string) => void>} told of each key that is remembered or forgotten */
export const watchers = new Set();

/** @returns {Record<string, string | null>} what storage refused. A history entry outlives a reload. */
const unsaved = () => history.state?.unsaved ?? {};

/** @param {string} key @returns {any} */
export function recall(key) {
  try {
    const text = key in unsaved() ? unsaved()[key] : localStorage.getItem(PREFIX + key);
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value null forgets it */
export function remember(key, value) {
  const text = value === null ? null : JSON.stringify(value);
  const { [key]: before, ...others } = unsaved();
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    if (before !== undefined) keepInTab({ unsaved: others });
  } catch {
    if (text !== (before ?? null)) keepInTab({ unsaved: { ...others, [key]: text } });
  }
  for (const watcher of watchers) watcher(key);
}

/** Adds to the history entry's state. @param {object} state */
export function keepInTab(state) {
  try {
    history.replaceState({ ...history.state, ...state }, "");
  } catch {
    // Safari allows only so many changes a second. The next one carries the rest.
  }
}

export function hasStorage() {
  return Object.keys(unsaved()).length === 0;
}

/** The keys that this browser's storage holds, as `recall` takes them. */
export function storedKeys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export function forgetEverything() {
  keepInTab({ unsaved: {} });
  try {
    for (const key of storedKeys()) localStorage.removeItem(PREFIX + key);
    sessionStorage.clear();
  } catch {
    // There is no storage, so nothing is left.
  }
}

/** Calls back when another tab changes a key. @param {string} key @param {(value: any) => void} follow */
export function onChangeElsewhere(key, follow) {
  addEventListener("storage", (event) => event.key === PREFIX + key && follow(recall(key)));
}
