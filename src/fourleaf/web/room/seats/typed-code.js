import { request } from "../../net/http.js";
import { h } from "../../ui/dom.js";

/** @param {import("../../ui/dom.js").Attributes} [more] */
export function codeInput(more = {}) {
  const manner = { autocapitalize: "characters", autocomplete: "off", autocorrect: "off" };
  return h("input", { ...manner, spellcheck: "false", autofocus: true, ...more });
}

/** The room that a short code, a room's own code or a whole link stands for. @param {string} typed @returns {Promise<string>} */
export async function findRoom(typed) {
  const code = typed.replace(/.*\/r\/|[/#?].*/g, "").replace(/[^a-z\d]/gi, "");
  const found = /^\d{8}$/.test(code)
    ? request("/api/short-codes", { body: { code } })
    : request(`/api/rooms/${code || "-"}/watch?legends=0`);
  return (await found).room;
}
