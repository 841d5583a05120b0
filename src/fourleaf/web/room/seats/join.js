/** @import {View} from "../../net/protocol.js" */
import { topBar } from "../../frame/top-bar.js";
import { request } from "../../net/http.js";
import { button, field, form, nameInput } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { listOf, t } from "../../ui/i18n.js";
import { preference, remember, rememberSeat } from "../../ui/memory.js";
import { complain } from "../../ui/notices.js";
import { logo, showPage } from "../../ui/page.js";
import { refusedWith } from "../../ui/refusal.js";
import { openSheet } from "../../ui/sheet.js";
import { avatar } from "./avatar.js";
import { takeSeat } from "./device.js";

/** Resolves when the visitor has a seat, or chooses to watch. @param {View} view @returns {Promise<void>} */
export function askForName(view) {
  return new Promise((enter) => {
    const players = view.players.filter((player) => player.status !== "gone");
    const name = nameInput(preference("name") ?? "");
    const seatBack = h("div", "stack");
    const join = async () => {
      fill(seatBack);
      try {
        await takeSeat(view.room, name.value);
      } catch (error) {
        if (refusedWith(error, "name_taken")) {
          const ask = () =>
            claimSeat(view.room, Number(error.details.player), enter).catch(complain);
          fill(seatBack, button(t("claim.ask", error.details), ask));
        }
        throw error;
      }
      remember("name", name.value.trim());
      enter();
    };
    const running = view.phase !== "lobby" && view.phase !== "over";
    showPage(
      topBar(h("p", "title", "Fourleaf")),
      h(
        "main",
        "column middle",
        logo("big-logo"),
        h("h1", {}, t("join.title")),
        h("div", "avatars", ...players.map((player) => avatar(player))),
        players.length > 0 &&
          h("p", {}, t("join.with", { names: listOf(players.map((p) => p.name)) })),
        running && h("p", "small", t("join.running")),
        h(
          "div",
          "panel stack",
          form(join, t("join.button"), field(t("your_name"), name)),
          seatBack,
        ),
        button(t("join.watch"), () => enter(), "quiet"),
      ),
    );
    name.focus();
  });
}

/** Asks the host for a lost seat, and waits for the answer. @param {string} code @param {number} player @param {() => void} enter */
async function claimSeat(code, player, enter) {
  const { token, number } = await request(`/api/rooms/${code}/claims`, { body: { player } });
  const status = h("p", { role: "status" }, t("claim.wait"));
  const sheet = openSheet(t("claim.title"), status, h("p", "figure", `${number ?? ""}`));
  while (sheet.open) {
    try {
      await request(`/api/rooms/${code}/view`, { token });
      rememberSeat(code, token);
      sheet.close();
      return enter();
    } catch (error) {
      if (refusedWith(error, "bad_token")) return fill(status, t("claim.denied"));
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}
