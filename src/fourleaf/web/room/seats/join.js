/** @import {View} from "../../net/protocol.js" */
import { topBar } from "../../frame/top-bar.js";
import { request } from "../../net/http.js";
import { button, field, form, nameInput } from "../../ui/controls.js";
import { fill, h, setText } from "../../ui/dom.js";
import { listOf, t } from "../../ui/i18n.js";
import { preference, recall, remember, rememberSeat } from "../../ui/memory.js";
import { complain, toast } from "../../ui/notices.js";
import { logo, showPage } from "../../ui/page.js";
import { refusedWith } from "../../ui/refusal.js";
import { confirmed, openSheet } from "../../ui/sheet.js";
import { avatar } from "./avatar.js";
import { takeSeat } from "./taking.js";

/** Resolves when the visitor has a seat, or chooses to watch: with its token, if they took one back. @param {View} view @returns {Promise<string | null>} */
export function askForName(view) {
  return new Promise((resolve) => {
    const enter = (/** @type {string | null} */ token = null) => {
      remember(`claim:${view.room}`, null);
      resolve(token);
    };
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
    const returning = players
      .filter(({ here, bot }) => !here && !bot)
      .map(({ id, name }) =>
        button(t("join.i_am", { name }), async () => {
          if (
            !(await confirmed(
              t("join.again_title", { name }),
              t("join.again_text"),
              t("join.again_yes"),
            ))
          )
            return;
          if (!preference("name")) remember("name", name);
          await claimSeat(view.room, id, enter).catch(complain);
        }),
      );
    const running = view.phase !== "lobby" && view.phase !== "over";
    showPage(
      topBar(h("p", "title", "Fourleaf")),
      h(
        "main",
        "column middle",
        !returning.length && logo("big-logo"),
        h("h1", {}, t("join.title")),
        h("div", "avatars", ...players.map((player) => avatar(player))),
        players.length > 0 &&
          h("p", {}, t("join.with", { names: listOf(players.map((p) => p.name)) })),
        view.settings.locked && h("p", "small", t("error.room_locked")),
        running && !view.settings.locked && h("p", "small", t("join.running")),
        returning.length > 0 &&
          h(
            "div",
            "panel stack tight",
            h("p", {}, t("join.again_who")),
            h("div", "tiles", ...returning),
          ),
        h(
          "div",
          "panel stack",
          form(join, t("join.button"), field(t("your_name"), name)),
          seatBack,
        ),
        button(t("join.watch"), () => enter(), "quiet"),
      ),
    );
    if (recall(`claim:${view.room}`)) awaitAnswer(view.room, enter);
    else if (!returning.length) name.focus();
  });
}

/** @param {string} code @param {number} player @param {(token: string) => void} enter */
async function claimSeat(code, player, enter) {
  const { token, number } = await request(`/api/rooms/${code}/claims`, { body: { player } });
  remember(`claim:${code}`, { token, number }); // so that a reload goes on waiting
  await awaitAnswer(code, enter);
}

/** @param {string} code @param {(token: string) => void} enter */
async function awaitAnswer(code, enter) {
  const { token, number } = recall(`claim:${code}`);
  const status = h("p", { role: "status" }, t("net.connecting"));
  const sheet = openSheet(t("claim.title"), status, h("p", "figure", `${number ?? ""}`));
  // The request outlives the sheet: the seat opens whenever the host says yes.
  while (recall(`claim:${code}`)?.token === token) {
    try {
      await request(`/api/rooms/${code}/view?legends=0`, { token });
      rememberSeat(code, token);
      remember(`claim:${code}`, null);
      sheet.close();
      return enter(token);
    } catch (error) {
      if (refusedWith(error, "bad_token", "no_such_room")) {
        remember(`claim:${code}`, null);
        return sheet.open ? fill(status, t("claim.denied")) : toast(t("claim.denied"));
      }
    }
    /** @type {View | null} */
    const view = await request(`/api/rooms/${code}/watch?legends=0`).catch(() => null);
    const host = view?.players[view.host ?? -1];
    if (host) setText(status, t(host.here ? "claim.wait" : "claim.wait_away", { name: host.name }));
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}
