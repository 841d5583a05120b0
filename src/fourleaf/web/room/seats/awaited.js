/** @import {View} from "../../net/protocol.js" */
import { button } from "../../ui/controls.js";
import { setText } from "../../ui/dom.js";
import { listOf, t } from "../../ui/i18n.js";
import { settle } from "../../ui/settle.js";
import { confirmed } from "../../ui/sheet.js";

/**
 * For somebody who can only wait: why nothing moves, and the one button that gets them on.
 * Players who are away can be skipped. Those who are connected are nudged first.
 * @param {import("./device.js").Device} device
 * @param {() => void} onChange called when the offer changes by itself, with time
 * @param {number} patience seconds of quiet before a nudge is offered. With none, the press that
 * nudges also skips whoever does not answer
 */
export function awaitedOffer(device, onChange, patience) {
  const element = button("", press);
  let [moment, timer, quiet, skipping] = ["", 0, !patience, false];

  /** @param {View} view */
  function awaited({ waiting_for: seats, table, players }) {
    const others = seats.filter((seat) => !device.holds(seat) && !table?.agreed.includes(seat));
    const people = others.map((seat) => players[seat]);
    const names = listOf(people.map(({ name }) => name));
    return { people, names, away: people.length > 0 && people.every(({ here }) => !here) };
  }

  function skip() {
    skipping = false;
    for (const { id } of awaited(device.view).people) device.act({ type: "drop", player: id });
  }

  async function press() {
    const { names, away } = awaited(device.view);
    const title = t("stall.skip", { names });
    if (away) {
      if (await confirmed(title, t("stall.skip_text", { names }), t("seat.drop"))) skip();
    } else if (patience || (await confirmed(title, t("stall.warn_text", { names }), title))) {
      skipping = !patience;
      device.act({ type: "nudge" });
    }
  }

  /** @param {View} view @param {boolean} waiting @returns {string} why, if there is more to say than who */
  function update(view, waiting) {
    const { people, names, away } = awaited(view);
    const can = (/** @type {string} */ command) => device.seatsThatCan(command).length > 0;
    const nudged = people.length > 0 && people.every((player) => player.nudged || !player.here);
    const now = JSON.stringify([view.table, view.players, view.settings, view.chat.at(-1)]);
    if (patience && now !== moment) {
      [moment, quiet] = [now, false];
      clearTimeout(timer);
      const offer = () => element.isConnected && ((quiet = true), onChange());
      timer = setTimeout(offer, patience * 1000);
    }
    if (skipping && away && can("drop")) skip();
    const offered = waiting && (away ? can("drop") : quiet && !nudged && can("nudge"));
    if (offered && element.hidden) settle();
    element.hidden = !offered || !people.length;
    setText(element, t(away || !patience ? "stall.skip" : "stall.nudge", { names }));
    if (!waiting || !people.length) return "";
    if (away) return t(people.some((p) => p.nudged) ? "stall.silent" : "stall.away", { names });
    if (nudged) return t("stall.nudged", { names });
    return view.table && people.every((p) => p.status === "writing")
      ? t("stall.writing", { names })
      : "";
  }

  return { element, update };
}
