/** @import {ClaimView} from "../../net/protocol.js" */
/** @import {Device} from "./device.js" */
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { openSheet } from "../../ui/sheet.js";

/** The requests for lost seats that this device may answer. @param {Device} device */
export function claimsOn(device) {
  return device.seats.flatMap(({ view }) => view.claims ?? []);
}

/** @param {Device} device @param {ClaimView} claim @param {"host_title" | "host_text" | "waiting"} which */
export function claimSentence(device, { player }, which) {
  if (player === null) return t(`claim.screen_${which}`);
  const name = device.view.players.find(({ id }) => id === player)?.name ?? "";
  return t(`claim.${which}`, { name });
}

/** Asks the host, until somebody has answered. @param {Device} device @param {ClaimView} claim */
export function askAboutClaim(device, claim) {
  const { number } = claim;
  const answer = (/** @type {boolean} */ grant) => () =>
    device.act({ type: "answer_claim", number, grant });
  const { players } = device.view;
  const othersToCome =
    claim.player !== null &&
    device.can("welcome_back") &&
    players.filter(({ here }) => !here).length > 1;
  const yes = button(t(claim.player === null ? "tv.show" : "claim.grant"), answer(true), "primary");
  const sheet = openSheet(
    claimSentence(device, claim, "host_title"),
    h("p", {}, claimSentence(device, claim, "host_text")),
    h("p", "figure", `${number}`),
    h("div", "row", button(t("claim.deny"), answer(false)), yes),
    othersToCome && button(t("lobby.welcome"), () => device.act({ type: "welcome_back" })),
  );
  sheet.classList.add("stays");
  const isOpen = () => claimsOn(device).some((open) => open.number === number);
  device.follow(sheet, () => isOpen() || sheet.close());
}
