/** @import {Device} from "../seats/device.js" */
/** @import {Table, View} from "../../net/protocol.js" */
import { layoutOf } from "../../board/moves.js";
import { namesOf } from "../../net/view.js";
import { button, fetched, outlinedIcon, relabel } from "../../ui/controls.js";
import { h, redraw, setText } from "../../ui/dom.js";
import { listOf, t } from "../../ui/i18n.js";
import { complain, toast } from "../../ui/notices.js";
import { refusedWith } from "../../ui/refusal.js";
import { confirmed } from "../../ui/sheet.js";
import { avatar } from "../seats/avatar.js";
import { openSeating } from "../seats/seating.js";

const MOST_FACES = 5;

/**
 * Who has agreed, and the main button of the guessing.
 * @param {Device} device @param {HTMLElement} wayOn shown when others keep this player waiting
 * @param {...HTMLElement} pastimes for those who do not guess
 */
export function agreementBar(device, wayOn, ...pastimes) {
  const faces = h("div", { class: "avatars cluster", role: "img" });
  const ask = outlinedIcon("bot", t("bot.ask"), () =>
    fetched(import("./opinion.js")).then(({ askBot }) => askBot(device), complain),
  );
  const undo = outlinedIcon("back", t("agree.withdraw"), withdraw);
  const count = button("", () => openSeating(device), "aside"); // the list says who
  const main = button("", press, "primary");
  const tableNow = () => /** @type {Table} */ (device.view.table);

  /** The guessers who are still at the last reveal, by name. */
  function readers() {
    const { players, table } = device.view;
    const reading = players.filter(
      (p, seat) => p.looking_back && p.here && seat !== table?.spectator && !device.holds(seat),
    );
    return namesOf(reading);
  }

  /** What the button does now. @param {View} view */
  function offer({ can, players }) {
    const { slots, awaited, agreed } = tableNow();
    const mine = device.seatsThatCan("agree").map((seat) => seat.view.you ?? -1);
    const others = awaited.filter((seat) => !mine.includes(seat) && !agreed.includes(seat));
    const names = namesOf(others.map((seat) => players[seat]));
    if (slots.includes(null)) return { action: "incomplete", names };
    if (!others.length) return { action: "check", names };
    if (!mine.every((seat) => agreed.includes(seat))) return { action: "agree", names };
    return { action: can.includes("check") ? "decide" : "agreed", names };
  }

  function withdraw() {
    const { rev } = tableNow();
    for (const seat of device.seatsThatCan("agree"))
      seat.send({ type: "agree", rev, agreed: false }).catch(() => null);
  }

  async function press() {
    const { slots, round } = tableNow();
    const { action, names } = offer(device.view);
    if (action === "incomplete") return toast(t("error.layout_incomplete"));
    if (action === "agreed") return withdraw();
    const reading = action !== "agree" && readers();
    const question = reading
      ? t("agree.reading_text", { names: reading })
      : action === "decide" && t("agree.decide_text", { names });
    if (question && !(await confirmed(t(`agree.${action}`), question, t("agree.check")))) return;
    // This player's own last move may still be on its way, and the agreement is to what follows it.
    await device.active.settled();
    const table = device.view.table;
    if (!table || device.view.phase !== "guessing" || table.round !== round) return;
    const { rev } = table;
    const hasMoved = JSON.stringify(table.slots) !== JSON.stringify(slots);
    // The last word is on the layout that the decider saw, whatever has been moved since.
    const layout = layoutOf(slots);
    if (hasMoved && action !== "decide") return toast(t("error.stale"));
    const sent =
      action === "decide"
        ? [device.send({ type: "check", rev: hasMoved ? round : rev, layout, round })]
        : device.seatsThatCan("agree").map((seat) => seat.send({ type: "agree", rev }));
    Promise.all(sent).catch((error) => {
      const checked = device.view.table?.round !== round;
      if (!(checked && refusedWith(error, "stale", "wrong_phase"))) complain(error);
    });
  }

  return {
    element: h("div", "bar", faces, count, undo, wayOn, ...pastimes, main, ask),
    readers,
    /** @param {View} view */
    update(view) {
      const { agreed, awaited, spectator } = tableNow();
      const all = [...view.players.entries()].filter(
        ([seat, { status }]) => seat !== spectator && status === "playing",
      );
      const guessers = all.filter(([seat, { bot }]) => !bot || awaited.includes(seat));
      redraw(faces, [guessers, agreed], () =>
        guessers.map(([seat, player]) => avatar(player, agreed.includes(seat) && "tick")),
      );
      setText(count, t("agree.count", { count: agreed.length, of: guessers.length }));
      const names = listOf(agreed.map((seat) => view.players[seat].name));
      faces.setAttribute("aria-label", names ? t("agree.so_far", { names }) : t("agree.nobody"));
      const { action } = offer(view);
      const guessing = view.can.includes("agree");
      main.hidden = !guessing || (!wayOn.hidden && action === "agreed");
      undo.hidden = !guessing || !(action === "decide" || (action === "agreed" && main.hidden));
      wayOn.hidden ||= action === "decide"; // they need nobody
      count.hidden = !wayOn.hidden || guessers.length <= MOST_FACES;
      faces.hidden = !wayOn.hidden || !count.hidden;
      ask.hidden = main.hidden || !undo.hidden || !all.some(([, { bot }]) => bot);
      main.setAttribute("aria-disabled", `${action === "incomplete"}`);
      main.classList.toggle("primary", action !== "agreed");
      relabel(main, t(`agree.${action}`));
    },
  };
}
