import { languageName } from "../../ui/i18n.js";

/** A code page is known by the languages that are saved in it. @type {Record<string, string[]>} */
const WRITTEN_IN = {
  cp1250: ["pl", "cs", "hu"],
  cp1251: ["ru", "uk", "bg"],
  cp1252: ["en", "fr", "es", "de"],
  cp1253: ["el"],
  cp1254: ["tr"],
  cp1255: ["he"],
  cp1256: ["ar", "fa"],
  cp1257: ["lt", "lv", "et"],
  cp874: ["th"],
  cp932: ["ja"],
  cp949: ["ko"],
  gb18030: ["zh-Hans"],
  big5hkscs: ["zh-Hant"],
};

/** @param {string} name @returns {[string, string]} it, and its label */
export function labelledEncoding(name) {
  return [name, WRITTEN_IN[name]?.map((tag) => languageName(tag)).join(", ") ?? name.toUpperCase()];
}
