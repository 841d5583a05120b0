/** @import {Site} from "../../net/site.js" */
import { linkToShare, qrCode } from "../../frame/share.js";
import { request } from "../../net/http.js";
import { findSite } from "../../net/site.js";
import { field, linkButton, select } from "../../ui/controls.js";
import { h, redraw, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { remember } from "../../ui/memory.js";
import { openSheet } from "../../ui/sheet.js";

// A tunnel can open or close, and the short code comes and goes with the players.
const LOOK_AGAIN_MS = 5000;

/** In fours, to be read aloud. @param {string} code @returns {Promise<string | null>} null if there was no answer */
async function spokenCode(code) {
  const reply = await request(`/api/rooms/${code}/short-code`, { body: {} }).catch(() => null);
  return reply && (reply.code ?? code).toUpperCase().replace(/(.{4})(?!$)/g, "$1 ");
}

/** @param {string} code @param {boolean} [copyable] */
export function invitation(code, copyable = true) {
  const element = h("div", "invite");
  const spelled = h("p", { class: "code", translate: "no" });

  /** @param {Site} site */
  function parts(site) {
    const url = Promise.resolve(`${site.url}/r/${code}`);
    const alone = site.reach === "computer";
    element.classList.toggle("no-qr", alone);
    const where = h("b", { translate: "no" }, site.url.replace(/^\w+:\/\//, ""));
    const hint =
      !alone && h("p", "small", t("invite.hint"), !copyable && h("br"), !copyable && where);
    return [
      !alone && qrCode(url),
      h("div", {}, hint, h("p", "small", t("invite.code")), spelled),
      copyable && h("div", "stack tight", linkToShare(url), reachOf(site), choice(site)),
    ];
  }

  /** @param {Site} site */
  function choice({ addresses, url }) {
    if (addresses.length < 2) return null;
    const named = addresses.map(
      (one) => /** @type {[string, string]} */ ([one, new URL(one).hostname]),
    );
    const chooser = select(named, (chosen) => (remember("address", chosen), refresh()));
    chooser.value = url;
    return field(t("invite.address"), chooser, "inline");
  }

  async function refresh() {
    const [site, spoken] = await Promise.all([findSite(), spokenCode(code)]);
    if (spoken === null && element.children.length) return; // offline: what is shown still stands
    redraw(element, site, () => parts(site));
    setText(spelled, spoken ?? "");
  }

  const timer = setInterval(() => {
    if (!element.isConnected) clearInterval(timer);
    else if (element.offsetParent && !document.hidden) refresh();
  }, LOOK_AGAIN_MS);
  refresh();
  return element;
}

/** @param {Site} site */
function reachOf({ reach, sharing }) {
  const soon = sharing === "starting" || sharing === "failed";
  const advice = reach !== "anybody" && t(soon ? `reach.${sharing}` : "reach.advice");
  const parts = (advice || "")
    .split(/(--share)/)
    .map((part, at) => (at % 2 ? h("code", {}, part) : part));
  return h("p", { class: "small", role: "status" }, h("b", {}, t(`reach.${reach}`)), " ", ...parts);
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
