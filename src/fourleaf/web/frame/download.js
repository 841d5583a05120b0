// Files are fetched, not linked to: a link that fails replaces the room with an error page.

import { send } from "../net/http.js";
import { h } from "../ui/dom.js";

const PATIENCE = 60; // seconds

/** Saves a file under the name that the server gives it, or throws a Refusal. @param {string} route @param {Parameters<typeof send>[1]} asking */
export function download(route, asking) {
  return send(route, { ...asking, seconds: PATIENCE }, async (response) => {
    const name = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1] ?? "";
    const href = URL.createObjectURL(await response.blob());
    h("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), PATIENCE * 1000);
  });
}
