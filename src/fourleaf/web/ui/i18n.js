import { recall } from "../memory/storage.js";
import { staticFile } from "./addresses.js";
import { isolated } from "./words.js";

/** @type {Record<string, string | Record<string, string>>} */
let messages = {};
export const languages = (document.documentElement.dataset.languages ?? "en").split(" ");
const base = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
// The big screen takes the room's language, since nobody has set a TV's browser up.
const { door } = document.documentElement.dataset;
const roomsOwn = door && location.pathname.endsWith("/screen") ? JSON.parse(door).language : "";
const wanted = [recall("language") ?? "", roomsOwn, ...navigator.languages];

export const language = wanted.map(base).find((tag) => languages.includes(tag)) ?? "en";
/** The browser's own tag where it fits, so that en-GB keeps its dates. */
const locale =
  navigator.languages.find((tag) => /^[\w-]+$/.test(tag) && base(tag) === language) ?? language;

export async function loadLanguage() {
  document.documentElement.lang = language;
  messages = await (await fetch(staticFile(`locales/${language}.json`))).json();
}

/**
 * The message `key`, with each {name} filled in. `count` picks the plural form.
 * @param {string} key @param {Record<string, string | number>} [details]
 */
export function t(key, details = {}) {
  let message = messages[key];
  if (message === undefined) throw new Error(`no message for ${key}`);
  if (typeof message !== "string") {
    message = message[new Intl.PluralRules(locale).select(Number(details.count))] ?? message.other;
  }
  return message.replace(/\{(\w+)\}/g, (_, name) =>
    isolated(name === "count" ? asNumber(details.count) : `${details[name]}`),
  );
}

/** A count as text, with the language's decimal mark if it is a mean. @param {string | number} count */
function asNumber(count) {
  const format = { maximumFractionDigits: 1, useGrouping: false };
  return typeof count === "number" && count % 1 ? count.toLocaleString(locale, format) : `${count}`;
}

/** @param {string} key */
export function hasMessage(key) {
  return key in messages;
}

/** Those of the sentences that apply, as one text. @param {...unknown} parts */
export function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}

/** Those of the short facts that apply, in one line. @param {...unknown} parts */
export function dotted(...parts) {
  return parts.filter(Boolean).join(" · ");
}

/** @param {string[]} names */
export function listOf(names) {
  return new Intl.ListFormat(locale).format(names.map(isolated));
}

/** Names as a short list, which counts the rest as "others". @param {string[]} names */
export function fewOf(names) {
  const short = names.length <= 3 && names.join("").length <= 36;
  if (short || names.length < 2) return listOf(names);
  const named = names.slice(0, names.length > 3 && (names[0] + names[1]).length <= 24 ? 2 : 1);
  return listOf([...named, t("others", { count: names.length - named.length })]);
}

/** @param {string | number} date an instant, or a bare day, which is the same day everywhere @param {Intl.DateTimeFormatOptions} [style] */
export function dayOf(date, style = { dateStyle: "medium" }) {
  const timeZone = typeof date === "string" && !date.includes("T") ? "UTC" : undefined;
  return new Intl.DateTimeFormat(locale, { ...style, timeZone }).format(new Date(date));
}

/** The player's own date, now or at another instant, as YYYY-MM-DD. */
export function today(now = new Date()) {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} tag @param {string} [inLanguage] */
export function languageName(tag, inLanguage = language) {
  const name = new Intl.DisplayNames(inLanguage, { type: "language" }).of(tag) ?? tag;
  return name[0].toLocaleUpperCase(inLanguage) + name.slice(1);
}
