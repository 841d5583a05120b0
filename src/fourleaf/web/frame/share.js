import { request } from "../net/http.js";
import { findSite, isThisComputer } from "../net/site.js";
import { button } from "../ui/controls.js";
import { fill, focus, h, svg } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { openSheet } from "../ui/sheet.js";

/** An address that another device can open, which "localhost" is not. @param {string} path */
export async function sharedUrl(path) {
  return (await findSite()).url + path;
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyTheOldWay(text)) return showToCopy(text);
  }
  toast(t("share.copied"));
}

/** Over plain HTTP there is no clipboard API, but this still works. @param {string} text */
function copyTheOldWay(text) {
  const before = document.activeElement;
  const source = h("textarea", { class: "unseen", readonly: true }, text);
  // Safari gives a tapped button no focus, so the focus can't say which sheet is on top.
  ([...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(source);
  source.select();
  try {
    return document.execCommand("copy");
  } catch {
    return false;
  } finally {
    source.remove();
    focus(before);
  }
}

/** Opens the system's share sheet, or copies where there is none. @param {{text: string} | {url: string}} what */
export async function share(what) {
  const text = "url" in what ? what.url : what.text;
  if (!("share" in navigator)) return copy(text);
  try {
    await navigator.share(what);
  } catch (error) {
    if (!wasCalledOff(error)) showToCopy(text);
  }
}

/** Whether the player closed the system's share sheet, or tapped again while it was opening. @param {unknown} error */
export function wasCalledOff(error) {
  return error instanceof Error && ["AbortError", "InvalidStateError"].includes(error.name);
}

/** Hands a file to the browser's downloads. @param {Blob} file @param {string} name */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The last resort, which needs nothing of the browser. @param {string} text */
function showToCopy(text) {
  const rows = text.split("\n").length + 2;
  const box = h("textarea", { readonly: true, rows, "aria-label": t("share.by_hand") }, text);
  openSheet(t("share.by_hand"), h("p", {}, t("share.by_hand_how")), box).classList.add("stays");
  focus(box);
  box.select();
}

/** @param {string} url */
export function qrCode(url) {
  // A phone that scanned it would look for the game on itself.
  if (isThisComputer(new URL(url).hostname)) return null;
  const picture = svg("svg", { class: "qr", role: "img", "aria-label": t("share.qr") });
  request("POST /api/qr", { body: { text: url } })
    .then(({ rows }) => {
      const runs = rows.flatMap((row, y) =>
        [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}.5h${run[0].length}`),
      );
      picture.setAttribute("viewBox", `-4 -4 ${rows.length + 8} ${rows.length + 8}`);
      picture.append(svg("path", { d: runs.join("") }));
    })
    .catch(() => picture.remove());
  return picture;
}

/** A link in every form: to read, to copy and to send. @param {string} url */
export function linkToShare(url) {
  const text = h("input", {
    class: "link",
    value: url,
    readonly: true,
    "aria-label": t("share.link"),
  });
  text.addEventListener("focus", () => text.select());
  const send = "share" in navigator && button(t("share.send"), () => share({ url }));
  return h(
    "div",
    "stack tight",
    text,
    h(
      "div",
      "row",
      button(t("share.copy"), () => copy(url)),
      send,
    ),
  );
}

/**
 * A place that is filled once a path's address for others is known, so that no screen waits for that.
 * @param {string} path @param {(url: string, isFleeting: boolean) => import("../ui/dom.js").Child[]} parts @param {string} [kind]
 */
export function withSharedUrl(path, parts, kind = "") {
  const element = h("div", `stack ${kind}`);
  findSite().then(({ url, fleeting }) => fill(element, ...parts(url + path, fleeting)));
  return element;
}

/** A link for one of the player's own devices, to scan or to send. @param {string} title @param {string} text @param {string} path */
export function showLink(title, text, path) {
  const link = withSharedUrl(path, (url) => [qrCode(url), linkToShare(url)]);
  openSheet(title, h("p", {}, text), link);
}
