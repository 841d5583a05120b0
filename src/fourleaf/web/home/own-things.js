// Taking one's rooms, streak and puzzles to another device, or having them forgotten.

import { linkToShare, qrCode, sharedUrl } from "../frame/share.js";
import { forgetKeyring, openKeyring, saveKeyring } from "../net/keyring.js";
import { address } from "../ui/addresses.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { complain } from "../ui/notices.js";
import { confirmed, openSheet } from "../ui/sheet.js";

export function openOwnThings() {
  openSheet(
    t("keyring.title"),
    h("p", {}, t("keyring.about")),
    button(t("keyring.carry"), () => carry().catch(complain), "primary"),
    button(t("keyring.forget"), () => forget().catch(complain)),
  );
}

async function carry() {
  const url = sharedUrl(`/#keyring=${await saveKeyring()}`);
  openSheet(t("keyring.carry"), h("p", {}, t("keyring.carry_text")), qrCode(url), linkToShare(url));
}

async function forget() {
  if (!(await confirmed(t("keyring.forget"), t("keyring.forget_text"), t("keyring.forget"))))
    return;
  await forgetKeyring();
  location.reload();
}

/** Asks first, since anybody can send a link. @param {string} secret */
export async function bringOwnThings(secret) {
  history.replaceState(null, "", address("/")); // or it would be shared with the address
  if (!(await confirmed(t("keyring.title"), t("keyring.bring_text"), t("keyring.bring")))) return;
  await openKeyring(secret);
  await saveKeyring();
  location.reload();
}
