import { download } from "../../frame/download.js";
import { refusedWith } from "../../ui/refusal.js";

/** Saves the record with this device's days, in the columns that its spreadsheet expects. @param {import("../../net/http.js").Asking} asking */
export async function exportRecord(asking) {
  const [route, separator] = ["GET /api/rooms/{room}/legends.csv", listSeparator()];
  const timezone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  await download(route, { ...asking, query: { separator, timezone } }).catch((error) => {
    if (!refusedWith(error, "malformed")) throw error;
    // The server has never heard of this zone, and UTC beats no file.
    return download(route, { ...asking, query: { separator } });
  });
}

/** Excel splits on semicolons where a comma is the decimal mark, and in Switzerland. It follows the device's language, not ours. */
function listSeparator() {
  const tag = navigator.language.replace(/[^a-z\d-].*/i, ""); // some systems add "@posix"
  return (0.5).toLocaleString(tag).includes(",") || /-(CH|LI)\b/.test(tag) ? ";" : ",";
}
