// What whoever runs the server has on the home page: every room, and a backup.

import { download } from "../frame/download.js";
import { tokensFor } from "../memory/rooms.js";
import { request } from "../net/http.js";
import { enterAsOperator, operatorSecret } from "../room/seats/operator.js";
import { goTo } from "../ui/addresses.js";
import { workButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { dayOf, dotted, fewOf, t } from "../ui/i18n.js";

/** The rooms on this computer that this browser has no seat in, as at a new address. */
export function operatorsRooms() {
  const element = h("details", { class: "panel tucked", hidden: true });
  /** @param {import("../net/protocol.js").RoomRows} listed */
  function show({ rooms }) {
    const others = rooms.filter(({ room }) => !tokensFor(room).length);
    const ways = others.map(({ room, title, names, updated }) => {
      const enter = () => enterAsOperator(room).then(() => goTo(`/r/${room}`));
      return workButton(dotted(title || fewOf(names), dayOf(updated * 1000)), enter);
    });
    const list = h("div", "stack tight", h("p", "small", t("operator.rooms_about")), ...ways);
    fill(element, h("summary", {}, t("operator.rooms")), list);
    element.hidden = !others.length;
  }
  request("GET /api/operator/rooms", { token: operatorSecret() }).then(show, () => null);
  return element;
}

export function backupButton() {
  return workButton(t("operator.backup"), () =>
    download("GET /api/operator/backup", { token: operatorSecret() }),
  );
}
