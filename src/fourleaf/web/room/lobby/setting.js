/** @import {ShownSettings, View} from "../../net/protocol.js" */
/** @import {Device, Part} from "../seats/device.js" */
import { choice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";

/**
 * @typedef {object} Setting a field of `configure`, as the host is offered it
 * @property {keyof ShownSettings} key
 * @property {string} label a message
 * @property {(view: View) => [unknown, string][]} choices
 * @property {(view: View) => boolean} [applies] it is hidden otherwise
 * @property {(device: Device, value: unknown) => unknown} [also] done with each choice
 * @property {string} [kind] of field
 */

/** A setting's control, which shows what is stored and sends what is chosen. @param {Device} device @param {Setting} setting @returns {Part} */
export function settingField(device, { key, label, choices, applies, also, kind = "inline" }) {
  /** @param {unknown} value */
  function configure(value) {
    device.act({ type: "configure", [key]: value });
    also?.(device, value);
  }
  const { element, show } = choice(t(label), configure, kind);
  let isDrawn = false;
  return {
    element,
    update(view) {
      if (isDrawn && device.isSending("configure")) return; // or the choice would flick back
      isDrawn = true;
      show(choices(view), view.settings[key]);
      element.hidden = applies?.(view) === false;
    },
  };
}
