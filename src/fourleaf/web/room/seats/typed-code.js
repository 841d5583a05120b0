import { request } from "../../net/http.js";
import { h } from "../../ui/dom.js";

const EIGHT_DIGITS = /(?:^|[^\p{L}\p{Nd}])((?:\p{Nd}[ -]?){7}\p{Nd})(?![\p{L}\p{Nd}])/u;

/** @param {import("../../ui/dom.js").Attributes} [more] */
export function codeInput(more = {}) {
  const manner = { autocapitalize: "characters", autocomplete: "off", autocorrect: "off" };
  return h("input", { ...manner, spellcheck: "false", autofocus: true, ...more });
}

/** The room that a link, a short code or a room's own code stands for, whatever is round it. @param {string} typed */
export async function findRoom(typed) {
  const text = typed.normalize("NFKC");
  const [linked, bare] = [text.match(/\/r\/(\w+)/)?.[1], text.replace(/[^a-z\d]/gi, "")];
  // A room's own code is said in fours, two of which may be all digits.
  const code =
    !linked && !/^(\w{4}[ -]){2,}\w+$/.test(text.trim()) && text.match(EIGHT_DIGITS)?.[1];
  const found = code
    ? request("POST /api/short-codes", { body: { code } })
    : request("POST /api/rooms/{room}/knock", { room: linked ?? (bare || "-") });
  return (await found).room;
}
