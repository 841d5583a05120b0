// Whoever runs the server opens it to friends elsewhere, and closes it again.

/** @import {Sharing} from "../../net/protocol.js" */
import { request } from "../../net/http.js";
import { button, workButton } from "../../ui/controls.js";
import { h, redraw } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { complain } from "../../ui/notices.js";
import { openSheet } from "../../ui/sheet.js";
import { operatorSecret } from "./operator.js";

const INSTALLERS =
  "https://developers.cloudflare.com/cloudflare-one/connections/connect-networks/downloads/";

/** @param {() => unknown} onChange called when the invitation's address may have changed */
export async function openSharing(onChange) {
  const body = h("div", { class: "stack", role: "status" });
  const sheet = openSheet(t("sharing.title"), body);
  const token = operatorSecret();
  const turn = (/** @type {boolean} */ on) => () =>
    request("PUT /api/operator/sharing", { token, body: { on } });

  /** @param {Sharing} sharing */
  function parts({ state, step, trouble, system }) {
    const stop = workButton(t("sharing.stop"), turn(false));
    const start = workButton(t("sharing.start"), turn(true), "primary");
    const show = button(t("sharing.show"), () => sheet.close(), "primary");
    if (state === "off") return [h("p", {}, t("sharing.about")), start];
    if (state === "on") return [h("p", {}, t("sharing.on")), show, stop];
    if (trouble !== "not_installed")
      return [h("p", {}, t(`sharing.${trouble ?? step ?? "asking"}`)), stop];
    const steps = t(`sharing.install_${system}`)
      .split("\n")
      .map((text) => h("li", {}, text));
    const link = { class: "button primary", href: INSTALLERS, target: "_blank", rel: "noreferrer" };
    return [
      h("p", {}, t("sharing.not_installed")),
      h("ol", "steps", ...steps),
      h("a", link, t("sharing.download")),
      stop,
    ];
  }

  // Each request is answered when there is something new to say.
  for (let /** @type {number | undefined} */ after; sheet.open;) {
    /** @type {import("../../net/http.js").Asking} */
    const asking = { token, query: { after }, seconds: 40 };
    const sharing = await request("GET /api/operator/sharing", asking).catch(complain);
    if (!sharing) return sheet.close();
    if (sharing.rev !== after) onChange();
    after = sharing.rev;
    redraw(body, sharing, () => parts(sharing));
  }
}
