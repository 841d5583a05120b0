// Files are fetched, not linked to: a link that fails replaces the room with an error page.

import { address } from "../ui/addresses.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { complain } from "../ui/notices.js";
import { Refusal } from "../ui/refusal.js";

const PATIENCE_MS = 60_000;

/** Saves a file under the name that the server gives it, or throws a Refusal. @param {string} path @param {RequestInit} [asking] */
export async function download(path, asking) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const response = await fetch(address(path), { ...asking, signal: giveUp.signal }).catch(
    () => null,
  );
  const file = response?.ok && (await response.blob().catch(() => null));
  if (!file) {
    const answer = await response?.json().catch(() => null);
    throw new Refusal(answer?.error ? answer : { error: "offline" });
  }
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1] ?? "";
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), PATIENCE_MS);
}

/** Saves one file at a time, and says why if it can't. @param {string} label @param {() => Promise<void>} save */
export function downloadButton(label, save) {
  let busy = false;
  return button(label, async () => {
    if (busy) return;
    busy = true;
    await save().catch(complain);
    busy = false;
  });
}
