/** @import {Table} from "../../net/protocol.js" */
import { pairList } from "../../board/describe.js";
import { lyingIn } from "../../board/geometry.js";
import { stillClover } from "../../board/still.js";
import { request } from "../../net/http.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { listOf, t } from "../../ui/i18n.js";
import { thinkingSheet } from "../../ui/sheet.js";
import { marked } from "../../ui/words.js";

/** Shows what a bot would try. It moves no card unless the player says so. @param {import("../seats/device.js").Device} device */
export function askBot(device) {
  const { players, table } = device.view;
  const { cards, clues, slots } = /** @type {Table} */ (table);
  const sheet = thinkingSheet(t("bot.ask"), async () => {
    const asking = { ...device.asking, seconds: 60 };
    const { bot, round, layout, unknown } = await request("GET /api/rooms/{room}/opinion", asking);
    const layOut = () => {
      sheet.close();
      for (const [slot, placed] of layout.entries())
        if (!slots[slot]?.locked) device.move({ type: "place", slot, round, ...placed });
    };
    return [
      h("p", {}, t("bot.would_try", { name: players[bot].name })),
      stillClover(clues, lyingIn(cards, layout)),
      pairList({ cards, clues }, layout),
      unknown.length > 0 &&
        h("p", "small", t("bot.unknown", { clues: listOf(unknown.map(marked)) })),
      button(t("bot.lay_out"), layOut, "primary"),
    ];
  });
}
