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

/** @param {Device} device @param {ClaimView} claim @param {"host_title" | "host_text" | "waiting"} which */
export function claimSentence(device, { player }, which) {
  if (player === null) return t(`claim.screen_${which}`);
  return t(`claim.${which}`, {
    name: device.view.players.find(({ id }) => id === player)?.name ?? "",
  });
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
    claim.player !== null &&
    device.can("welcome_back") &&
    players.filter(({ here }) => !here).length > 1;
  const sheet = openSheet(
    claimSentence(device, claim, "host_title"),
    h("p", {}, claimSentence(device, claim, "host_text")),
    h("p", "figure", `${number}`),
    h(
      "div",
      "row",
      button(t("claim.deny"), answer(false)),
      button(t(claim.player === null ? "tv.show" : "claim.grant"), answer(true), "primary"),
    ),
    othersToCome && button(t("lobby.welcome"), () => device.act({ type: "welcome_back" })),
  );
  sheet.classList.add("stays");
  device.follow(
    sheet,
    () => claimsOn(device).some((open) => open.number === number) || sheet.close(),
  );
}
