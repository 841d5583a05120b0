import { download } from "../../frame/download.js";
import { refusedWith } from "../../ui/refusal.js";

/** Saves the record with this device's days, in the columns that its spreadsheet expects. @param {string} code */
export async function exportRecord(code) {
  const path = `/api/rooms/${code}/legends.csv?separator=${encodeURIComponent(listSeparator())}`;
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  try {
    await download(`${path}&timezone=${encodeURIComponent(timeZone)}`);
  } catch (error) {
    if (!refusedWith(error, "malformed")) throw error;
    await download(path); // the server has never heard of this zone, and UTC beats no file
  }
}

/** Excel splits on semicolons where a comma is the decimal mark, and in Switzerland. It follows the device's language, not ours. */
function listSeparator() {
  const tag = navigator.language.replace(/[^a-z\d-].*/i, ""); // some systems add "@posix"
  return (0.5).toLocaleString(tag).includes(",") || /-(CH|LI)\b/.test(tag) ? ";" : ",";
}
