import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { complain } from "../../ui/notices.js";
import { openSheet } from "../../ui/sheet.js";

/** Asks the host about each request for a lost seat. @param {import("./device.js").Device} device */
export function watchClaims(device) {
  /** @type {Map<number, HTMLDialogElement>} */
  const asked = new Map();
  device.listeners.add((view) => {
    const host = device.seats.find((seat) => seat.view.claims);
    const claims = host?.view.claims ?? [];
    for (const [number, sheet] of asked) {
      if (!claims.some((claim) => claim.number === number)) sheet.close();
    }
    for (const { player, number } of claims.filter((claim) => !asked.has(claim.number))) {
      const name = view.players.find(({ id }) => id === player)?.name ?? "";
      const answer = (/** @type {boolean} */ grant) => () =>
        host?.send({ type: "answer_claim", number, grant }).catch(complain);
      const sheet = openSheet(
        t("claim.host_title", { name }),
        h("p", {}, t("claim.host_text", { name })),
        h("p", "figure", `${number}`),
        h(
          "div",
          "row",
          button(t("claim.deny"), answer(false)),
          button(t("claim.grant"), answer(true), "primary"),
        ),
      );
      sheet.classList.add("stays");
      asked.set(number, sheet);
    }
  });
}
