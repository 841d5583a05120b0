/** @import {ClaimView} from "../../net/protocol.js" */
/** @import {Device} from "./device.js" */
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { complain } from "../../ui/notices.js";
import { openSheet } from "../../ui/sheet.js";

/** The requests for lost seats that this device may answer. @param {Device} device */
export function claimsOn(device) {
  return device.seats.flatMap(({ view }) => view.claims ?? []);
}

/** @param {Device} device @param {ClaimView} claim */
export function claimant(device, { player }) {
  return { name: device.view.players.find(({ id }) => id === player)?.name ?? "" };
}

/** Asks the host, until somebody has answered. @param {Device} device @param {ClaimView} claim */
export function askAboutClaim(device, claim) {
  const { number } = claim;
  const answer = (/** @type {boolean} */ grant) => () =>
    device.seats
      .find(({ view }) => view.claims)
      ?.send({ type: "answer_claim", number, grant })
      .catch(complain);
  const { players } = device.view;
  const othersToCome =
    device.seatsThatCan("welcome_back").length > 0 &&
    players.filter(({ here }) => !here).length > 1;
  const sheet = openSheet(
    t("claim.host_title", claimant(device, claim)),
    h("p", {}, t("claim.host_text", claimant(device, claim))),
    h("p", "figure", `${number}`),
    h(
      "div",
      "row",
      button(t("claim.deny"), answer(false)),
      button(t("claim.grant"), answer(true), "primary"),
    ),
    othersToCome && button(t("lobby.welcome"), () => device.act({ type: "welcome_back" })),
  );
  sheet.classList.add("stays");
  const follow = () => claimsOn(device).some((open) => open.number === number) || sheet.close();
  device.listeners.add(follow);
  sheet.addEventListener("close", () => device.listeners.delete(follow));
}
