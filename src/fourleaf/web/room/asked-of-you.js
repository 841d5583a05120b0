import { button } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { askAboutClaim, claimSentence, claimsOn } from "./seats/claims.js";

/**
 * A strip that stays for as long as others are waiting for this player: for an answer to a request
 * for a seat, or for any sign of life.
 * @param {import("./seats/device.js").Device} device @returns {import("./seats/device.js").Part}
 */
export function askedOfYou(device) {
  const element = h("div", { class: "asked-of-you", role: "status" });
  /** @type {Set<number>} */
  const asked = new Set();
  let justArrived = true;

  function showLife() {
    for (const seat of device.seatsThatCan("here")) {
      if (!seat.pending.length) seat.send({ type: "here" }).catch(() => null);
    }
  }
  addEventListener("click", showLife);

  return {
    element,
    update({ phase, points }) {
      if (justArrived) setTimeout(showLife);
      justArrived = false;
      const claims = claimsOn(device);
      for (const claim of claims.filter(({ number }) => !asked.has(number))) {
        asked.add(claim.number);
        askAboutClaim(device, claim);
      }
      const [claim] = claims;
      const nudged = device.seatsThatCan("here");
      const late = (phase !== "writing" || !!points?.length) && nudged.some(({ view }) => view.own);
      redraw(element, [claim, nudged.length, late], () => {
        if (claim) {
          const answer = button(t("claim.answer"), () => askAboutClaim(device, claim), "slim");
          return [h("p", {}, claimSentence(device, claim, "waiting")), answer];
        }
        if (late) return [h("p", {}, t("stall.last_call"))];
        if (!nudged.length) return [];
        return [h("p", {}, t("stall.you")), button(t("stall.here"), showLife, "slim")];
      });
    },
  };
}
