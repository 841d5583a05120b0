/** @import {Device, Part} from "../seats/device.js" */
import { button, field } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { formSheet } from "../../ui/sheet.js";

const MAX_TITLE = 40;

/** The room's name, and for the host a way to change it. @param {Device} device @returns {Part} */
export function roomName(device) {
  const name = h("b", { class: "who", dir: "auto" });
  const change = button("", ask, "slim");
  const element = h("div", "room-name line", name, change);

  function ask() {
    const { title: value } = device.view.settings;
    const placeholder = t("room_name.example");
    const input = h("input", { value, placeholder, maxlength: MAX_TITLE, autofocus: true });
    const save = () => device.send({ type: "configure", title: input.value });
    formSheet(t("room_name.give"), t("room_name.save"), save, field(t("room_name.label"), input));
  }

  return {
    element,
    update({ settings: { title }, can }) {
      setText(name, title);
      setText(change, t(title ? "room_name.change" : "room_name.give"));
      name.hidden = !title;
      change.hidden = !can.includes("configure");
      element.hidden = name.hidden && change.hidden;
    },
  };
}
