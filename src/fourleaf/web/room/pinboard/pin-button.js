/** @import {PinSeat} from "./pins.js" */
import { button } from "../../ui/controls.js";
import { setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { complain } from "../../ui/notices.js";
import { beginPin, draftOf } from "./pins.js";

/** "Pin a board", or "Finish your board" once one is begun. @param {PinSeat} seat */
export function pinButton(seat) {
  let busy = false;
  const element = button("", async () => {
    if (busy) return;
    busy = true;
    await beginPin(seat).catch(complain);
    busy = false;
  });
  setText(element, t(draftOf(seat) ? "pins.resume" : "pins.new"));
  return element;
}
