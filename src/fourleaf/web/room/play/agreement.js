/** @import {Device} from "../seats/device.js" */
/** @import {Table, View} from "../../net/protocol.js" */
import { button, iconButton } from "../../ui/controls.js";
import { h, redraw, setText } from "../../ui/dom.js";
import { listOf, t } from "../../ui/i18n.js";
import { complain, toast } from "../../ui/notices.js";
import { refusedWith } from "../../ui/refusal.js";
import { confirmed } from "../../ui/sheet.js";
import { avatar } from "../seats/avatar.js";
import { awaitedOffer } from "../seats/awaited.js";

const PATIENCE_SECONDS = 60;

/** Who has agreed, and the main button of the guessing. @param {Device} device @param {...HTMLElement} pastimes for those who do not guess @returns {import("../seats/device.js").Part} */
export function agreementBar(device, ...pastimes) {
  const faces = h("div", { class: "avatars", role: "img" });
  const note = h("p", "bar-note");
  const ask = iconButton("bot", t("bot.ask"), async () =>
    (await import("./opinion.js")).askBot(device),
  );
  ask.classList.add("outlined");
  const main = button("", press, "primary");

  /** What the button does now. @param {View} view */
  function offer({ can, players, table }) {
    const { slots, awaited, agreed } = /** @type {Table} */ (table);
    const mine = device.seatsThatCan("agree").map((seat) => seat.view.you ?? -1);
    const others = awaited.filter((seat) => !mine.includes(seat) && !agreed.includes(seat));
    const names = listOf(others.map((seat) => players[seat].name));
    if (slots.includes(null)) return { action: "incomplete", names };
    if (!others.length) return { action: "check", names };
    if (!mine.every((seat) => agreed.includes(seat))) return { action: "agree", names };
    return { action: can.includes("check") ? "decide" : "agreed", names };
  }

  async function press() {
    const seen = /** @type {Table} */ (device.view.table);
    const { action, names } = offer(device.view);
    if (action === "incomplete") return toast(t("error.layout_incomplete"));
    if (action === "agreed") return toast(t("wait.title", { names }));
    const deciding = action === "decide";
    if (
      deciding &&
      !(await confirmed(t("agree.decide"), t("agree.decide_text", { names }), t("agree.check")))
    )
      return;
    // This player's own last move may still be on its way, and the agreement is to what follows it.
    await device.active.settled();
    const table = device.view.table;
    if (!table || device.view.phase !== "guessing" || table.round !== seen.round) return;
    if (JSON.stringify(table.slots) !== JSON.stringify(seen.slots)) return toast(t("error.stale"));
    const type = deciding ? "check" : "agree";
    const sent = device.seatsThatCan(type).map((seat) => seat.send({ type, rev: table.rev }));
    Promise.all(sent).catch((error) => {
      const checked = device.view.table?.round !== seen.round;
      if (!(checked && refusedWith(error, "stale", "wrong_phase"))) complain(error);
    });
  }

  const way = awaitedOffer(device, () => bar.update(device.view), PATIENCE_SECONDS);

  /** @type {import("../seats/device.js").Part} */
  const bar = {
    element: h("div", "bar", faces, note, way.element, ...pastimes, main, ask),
    update(view) {
      const { agreed, awaited, spectator } = /** @type {Table} */ (view.table);
      const guessers = [...view.players.entries()].filter(
        ([seat, player]) =>
          seat !== spectator &&
          player.status === "playing" &&
          (!player.bot || awaited.includes(seat)),
      );
      redraw(faces, [guessers, agreed], () =>
        guessers.map(([seat, player]) => avatar(player, agreed.includes(seat) && "tick")),
      );
      const names = listOf(agreed.map((seat) => view.players[seat].name));
      faces.setAttribute("aria-label", names ? t("agree.so_far", { names }) : t("agree.nobody"));
      const { action } = offer(view);
      const guessing = view.can.includes("agree");
      const why = way.update(view, !guessing || action === "agreed");
      main.hidden = !guessing || !way.element.hidden;
      faces.hidden = !!why || !way.element.hidden;
      if (why) for (const pastime of pastimes) pastime.hidden ||= !way.element.hidden;
      ask.hidden =
        main.hidden ||
        !view.players.some((p, seat) => p.bot && p.status === "playing" && seat !== spectator);
      main.setAttribute("aria-disabled", `${action === "incomplete" || action === "agreed"}`);
      setText(main, t(`agree.${action}`));
      const usual = t(view.you === spectator ? "seat.spectator_note" : "agree.guessing");
      setText(
        note,
        main.hidden
          ? why || ([way.element, ...pastimes].every(({ hidden }) => hidden) ? usual : "")
          : "",
      );
    },
  };
  return bar;
}
