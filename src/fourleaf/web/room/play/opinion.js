/** @import {Table} from "../../net/protocol.js" */
import { pairList } from "../../board/describe.js";
import { lyingIn } from "../../board/geometry.js";
import { stillClover } from "../../board/still.js";
import { request } from "../../net/http.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { listOf, t } from "../../ui/i18n.js";
import { explain } from "../../ui/refusal.js";
import { openSheet } from "../../ui/sheet.js";
import { marked } from "../../ui/words.js";

/** Shows what a bot would try. It moves no card unless the player says so. @param {import("../seats/device.js").Device} device */
export async function askBot(device) {
  const { players, table } = device.view;
  const { cards, clues, slots } = /** @type {Table} */ (table);
  const body = h("div", { class: "stack", role: "status" }, t("bot.thinking"));
  const sheet = openSheet(t("bot.ask"), body);
  try {
    const asking = { ...device.asking, seconds: 60 };
    const { bot, round, layout, unknown } = await request("GET /api/rooms/{room}/opinion", asking);
    const layOut = () => {
      sheet.close();
      layout.forEach(
        (placed, slot) =>
          slots[slot]?.locked || device.move({ type: "place", slot, round, ...placed }),
      );
    };
    fill(
      body,
      h("p", {}, t("bot.would_try", { name: players[bot].name })),
      stillClover(clues, lyingIn(cards, layout)),
      pairList({ cards, clues }, layout),
      unknown.length > 0 &&
        h("p", "small", t("bot.unknown", { clues: listOf(unknown.map(marked)) })),
      button(t("bot.lay_out"), layOut, "primary"),
    );
  } catch (error) {
    fill(body, explain(error));
  }
}
