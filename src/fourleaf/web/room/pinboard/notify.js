import { share, sharedUrl } from "../../frame/share.js";
import { isNotified, obstacle, startNotifying, stopNotifying } from "../../net/push.js";
import { button } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { explain } from "../../ui/refusal.js";

/**
 * A switch for a room's notifications. Where they can't work it says why, and offers a nudge for
 * the group's own chat.
 * @param {import("../../net/push.js").Listener} listener
 */
export function notifyControl(listener) {
  const label = h("span", {}, t("notify.switch"));
  const toggle = h("button", { type: "button", role: "switch", onclick: flip }, label);
  const why = h("p", { role: "status" });
  const nudge = button(t("notify.nudge"), sendNudge, "slim");
  const element = h("div", "notify", toggle, why, nudge);
  let busy = false;
  let problem = "";
  let url = "";

  function draw() {
    const blocked = obstacle();
    const reason = blocked ? t(`notify.${blocked}`) : problem;
    toggle.hidden = !!blocked;
    toggle.setAttribute("aria-checked", `${isNotified(listener.room)}`);
    toggle.setAttribute("aria-busy", `${busy}`);
    setText(why, reason);
    nudge.hidden = !reason || isNotified(listener.room);
    // Beforehand: Safari opens its share sheet only straight from a tap.
    if (reason && !url) sharedUrl(`/r/${listener.room}`).then((found) => (url = found));
  }

  async function flip() {
    if (busy) return;
    [busy, problem] = [true, ""];
    draw();
    try {
      await (isNotified(listener.room) ? stopNotifying : startNotifying)(listener);
    } catch (error) {
      problem = explain(error);
    } finally {
      busy = false;
      draw();
    }
  }

  async function sendNudge() {
    const link = url || (await sharedUrl(`/r/${listener.room}`));
    await share({ text: `${t("notify.nudge_text")} ${link}` });
  }

  draw();
  return element;
}
