import { request } from "../net/http.js";
import { button } from "../ui/controls.js";
import { h, svg } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";

/** An address that another device can open, which "localhost" is not. @param {string} path */
export async function sharedUrl(path) {
  const local = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].includes(location.hostname);
  const site = local ? await request("/api/site").catch(() => null) : null;
  return (site?.url ?? location.origin) + path;
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Over plain HTTP there is no clipboard API, but the old way still works.
    const before = /** @type {HTMLElement} */ (document.activeElement);
    const source = h("textarea", { class: "unseen", readonly: true }, text);
    (before.closest("dialog") ?? document.body).append(source);
    source.select();
    const copied = document.execCommand("copy");
    source.remove();
    before.focus();
    if (!copied) return toast(t("share.copy_failed"));
  }
  toast(t("share.copied"));
}

/** @param {Promise<string>} url */
export function qrCode(url) {
  const picture = svg("svg", { class: "qr", role: "img", "aria-label": t("share.qr") });
  url
    .then((text) => request("/api/qr", { body: { text } }))
    .then((/** @type {{rows: string[]}} */ { rows }) => {
      const runs = rows.flatMap((row, y) =>
        [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}.5h${run[0].length}`),
      );
      picture.setAttribute("viewBox", `-3 -3 ${rows.length + 6} ${rows.length + 6}`);
      picture.append(svg("path", { d: runs.join("") }));
    })
    .catch(() => picture.remove());
  return picture;
}

/** A link in every form: to read, to copy and to send. @param {Promise<string>} url */
export function linkToShare(url) {
  const text = h("input", { class: "link", readonly: true, "aria-label": t("share.link") });
  text.addEventListener("focus", () => text.select());
  url.then((value) => (text.value = value));
  const send = () => navigator.share({ url: text.value }).catch(() => null);
  const buttons = h(
    "div",
    "row",
    button(t("share.copy"), () => copy(text.value)),
    "share" in navigator && button(t("share.send"), send),
  );
  return h("div", "stack tight", text, buttons);
}
