// Files are fetched, not linked to: a link that fails replaces the room with an error page.

import { send } from "../net/http.js";
import { saveFile } from "./share.js";

/** Saves a file under the name that the server gives it, or throws a Refusal. @param {string} route @param {Parameters<typeof send>[1]} asking */
export function download(route, asking) {
  return send(route, { ...asking, seconds: 60 }, async (response) => {
    const name = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1] ?? "";
    saveFile(await response.blob(), name);
  });
}
