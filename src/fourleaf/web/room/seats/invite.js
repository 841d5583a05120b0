/** @import {Site} from "../../net/site.js" */
/** @import {Device} from "./device.js" */
import { linkToShare, qrCode } from "../../frame/share.js";
import { remember } from "../../memory/storage.js";
import { request } from "../../net/http.js";
import { findSite } from "../../net/site.js";
import { isAttended } from "../../net/view.js";
import { choice, fetched, linkButton, workButton } from "../../ui/controls.js";
import { h, redraw, setText } from "../../ui/dom.js";
import { sentences, t } from "../../ui/i18n.js";
import { openSheet } from "../../ui/sheet.js";
import { isOperator } from "./operator.js";

const CODE_LASTS_MS = 3600_000; // far less than the server keeps it for

/** In fours, to be read aloud. @param {string} room @returns {Promise<string | null>} null if there was no answer */
async function spokenCode(room) {
  const reply = await request("POST /api/rooms/{room}/short-code", { room }).catch(() => null);
  return (
    reply &&
    (reply.code ?? room).toUpperCase().replace(/(.{4})(?!$)/g, reply.code ? "$1\u00a0" : "$1 ")
  );
}

/** @param {Device} device */
export function openInvitation(device) {
  const { element, update } = invitation(device);
  device.follow(openSheet(t("invite.title"), element), update);
}

/** @param {Device} device @returns {import("./device.js").Part} */
export function invitation(device) {
  const element = h("div", "invite");
  const spelled = h("p", { class: "code", translate: "no" });
  let [moment, waiting] = ["", false];

  /** @param {Site} site */
  function parts(site) {
    const url = `${site.url}/r/${device.code}`;
    const [alone, { isScreen }] = [site.reach === "computer", device];
    element.classList.toggle("no-qr", alone);
    const where = isScreen && h("b", { translate: "no" }, site.url.replace(/^\w+:\/\//, ""));
    const hint = !alone && h("p", "small", t("invite.hint"), where && h("br"), where);
    const share = async () => (await fetched(import("./sharing.js"))).openSharing(refresh);
    const mayShare = isOperator() && (site.reach !== "anybody" || site.sharing !== "off");
    const sharing =
      mayShare && workButton(t(site.sharing === "on" ? "sharing.manage" : "sharing.title"), share);
    return [
      !alone && qrCode(url),
      h("div", {}, hint, h("p", "small", t("invite.code")), spelled),
      !isScreen &&
        h("div", "stack tight", linkToShare(url), reachOf(site), addressChoice(site), sharing),
    ];
  }

  /** @param {Site} site */
  function addressChoice({ addresses, url }) {
    if (addresses.length < 2) return null;
    const use = (/** @type {string} */ chosen) => (remember("address", chosen), refresh());
    const { show } = choice(t("invite.address"), use, "inline");
    return show(
      addresses.map((one) => [one, new URL(one).hostname]),
      url,
    );
  }

  async function refresh() {
    const [site, spoken] = await Promise.all([findSite(), spokenCode(device.code)]);
    if (spoken === null) moment = ""; // offline: the next view tries again
    if (spoken === null && element.children.length) return;
    redraw(element, site, () => parts(site));
    setText(spelled, spoken ?? "");
    if (site.sharing !== "starting" || waiting) return;
    waiting = true;
    await findSite(site.sharing);
    waiting = false;
    if (element.isConnected) refresh();
  }

  return {
    element,
    update(view) {
      // The short code comes and goes with the players.
      const now = `${isAttended(view)} ${Math.floor(Date.now() / CODE_LASTS_MS)} ${device.active.connections}`;
      if (now === moment) return;
      moment = now;
      refresh();
    },
  };
}

/** @param {Site} site */
function reachOf({ reach, sharing }) {
  const soon = reach !== "anybody" && (sharing === "starting" || sharing === "failed");
  const text = sentences(t(`reach.${reach}`), soon && t(`reach.${sharing}`));
  return h("p", { class: "small", role: "status" }, text);
}

/** Says how to get the big screen on to a TV. @param {string} code */
export async function explainTv(code) {
  const [site, spoken] = await Promise.all([findSite(), spokenCode(code)]);
  const here = linkButton(t("tv.here"), `/r/${code}/screen`);
  here.target = "_blank";
  const steps = [
    h("p", {}, t("tv.open")),
    h("p", { class: "tv-address", translate: "no" }, `${site.url.replace(/^\w+:\/\//, "")}/tv`),
    h("p", {}, t("tv.type")),
    h("p", { class: "tv-address code", translate: "no" }, spoken ?? code),
  ];
  openSheet(t("menu.screen"), ...(site.reach === "computer" ? [reachOf(site)] : steps), here);
}
