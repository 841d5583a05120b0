/** @import {Listing} from "../../net/protocol.js" */
/** @import {PinSeat} from "./pins.js" */
import { isSolo } from "../../memory/rooms.js";
import { address } from "../../ui/addresses.js";
import { h, redraw } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { pathIn } from "../seats/aside.js";
import { newsSentence, pinSeatsIn, unseenNews } from "./pins.js";

/** The lobby's one line, when the pinboard has something new. @param {import("../seats/device.js").Device} device @returns {import("../seats/device.js").Part} */
export function pinNews(device) {
  const element = h("ul", "pins waiting");
  let rev = 0;
  return {
    element,
    async update({ pin_rev: latest, you }) {
      if (latest === rev || you === null || isSolo(device.code)) return;
      rev = latest;
      const seats = await pinSeatsIn(device.code, 0).catch(() => ((rev = 0), []));
      const text = seats.map(({ seat, listing }) => headline(seat, listing)).find(Boolean);
      const link = { class: "line", href: address(pathIn(device.code, "/pins")) };
      redraw(element, text, () => [
        text && h("li", {}, h("a", link, h("b", "who", text), icon("on"))),
      ]);
    },
  };
}

/** @param {PinSeat} seat @param {Listing} listing */
function headline(seat, listing) {
  const [news] = unseenNews(seat, listing);
  if (listing.waiting)
    return t("home.to_solve", { group: t("pins.title"), count: listing.waiting });
  return news && newsSentence(news);
}
