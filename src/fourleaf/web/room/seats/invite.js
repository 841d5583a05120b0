import { linkToShare, qrCode, sharedUrl } from "../../frame/share.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";

/** @param {string} code @param {boolean} [copyable] */
export function invitation(code, copyable = true) {
  const url = sharedUrl(`/r/${code}`);
  const spelled = code.toUpperCase().replace(/(.{4})(?!$)/g, "$1-");
  const hint = h("p", "small", t("invite.hint"));
  if (!copyable) url.then((value) => hint.append(h("br"), new URL(value).host));
  return h(
    "div",
    "invite",
    qrCode(url),
    h("div", {}, hint, h("p", "small", t("invite.code")), h("p", "code", spelled)),
    copyable && linkToShare(url),
  );
}
