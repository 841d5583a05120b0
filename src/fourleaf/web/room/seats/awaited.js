// Who is awaited, for what, and what this player can do about it. Every screen shows it this way.

/** @import {View} from "../../net/protocol.js" */
import { isInGame, namesOf } from "../../net/view.js";
import { button, relabel } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { settle } from "../../ui/settle.js";
import { confirmed } from "../../ui/sheet.js";

const PATIENCE_MS = 46_000; // of quiet, before a nudge is offered: a Spectator's is refused sooner
const LABELS = { begin: "wait.begin", drop: "stall.skip", nudge: "stall.nudge" };

/** Asks whether to go on without these players. @param {View} view @param {{name: string}[]} people */
export function confirmGoingOn({ phase, players }, people) {
  const names = { names: namesOf(people) };
  const inPlay = players.filter(isInGame);
  const ends = phase === "writing" && inPlay.length - people.length < 2;
  const text = t(ends ? "stall.skip_ends" : "stall.skip_text", names);
  return confirmed(t("stall.skip", names), text, t("seat.drop"));
}

/** @param {import("./device.js").Device} device */
export function awaited(device) {
  const element = button("", press);
  let [moment, timer, quiet] = ["", 0, false];

  /** @param {View} view @param {number[]} seats */
  const others = (view, seats) =>
    seats.filter((seat) => !device.holds(seat)).map((seat) => view.players[seat]);
  const wayOn = () => device.seats.map(({ view }) => view.way_on).find(Boolean);

  async function press() {
    const { view } = device;
    const [way, people] = [wayOn(), others(view, view.waiting_for)];
    const names = { names: namesOf(people) };
    if (way === "nudge") return device.act({ type: "nudge" });
    if (way === "begin") {
      const text = view.crowd
        ? t("crowd.begin_text", { count: people.length })
        : t("wait.begin_text", names);
      if (await confirmed(t("wait.begin"), text, t("wait.begin"))) device.act({ type: "begin" });
    } else if (await confirmGoingOn(view, people)) {
      // Whoever has agreed goes last, so that their layout is checked.
      const agreed = (/** @type {{id: number}} */ { id }) =>
        Number(view.table?.agreed.some((seat) => view.players[seat].id === id));
      for (const { id } of people.sort((a, b) => agreed(a) - agreed(b)))
        device.act({ type: "drop", player: id });
    }
  }

  /** @param {View} view */
  function countQuiet({ table, players, settings, chat }) {
    const now = JSON.stringify([table, players, settings, chat.at(-1)]);
    if (now === moment) return;
    [moment, quiet] = [now, false];
    clearTimeout(timer);
    const hush = () => element.isConnected && ((quiet = true), device.changed());
    timer = setTimeout(hush, PATIENCE_MS);
  }

  /** @param {View} view @returns {string} the sentence; none while this device has something to do */
  function update(view) {
    const { task, seats } = view.awaiting;
    const people = others(view, seats);
    const isOwnMove = seats.some((seat) => device.holds(seat));
    const [way, names] = [wayOn(), namesOf(people)];
    const nudged = people.filter((player) => player.nudged);
    countQuiet(view);
    const mayNudge = quiet && people.some((player) => player.here && !player.nudged);
    const offered = !!way && !isOwnMove && (way !== "nudge" || mayNudge);
    if (offered && element.hidden) settle();
    element.hidden = !offered;
    const whom =
      way === "nudge" ? people.filter(({ here }) => here) : others(view, view.waiting_for);
    if (offered) relabel(element, t(LABELS[way], { names: namesOf(whom) }));
    if (isOwnMove || !people.length) return "";
    if (people.every(({ here }) => !here))
      return t(nudged.length ? "stall.silent" : "stall.away", { names });
    if (nudged.some(({ here }) => here)) return t("stall.nudged", { names: namesOf(nudged) });
    const areReading = people.every((player) => player.looking_back);
    return t(areReading ? "awaited.reading" : `awaited.${task}`, { names });
  }

  return { element, update };
}

/** How far a crowd has got, for those who are told. @param {View} view */
export function progressOf({ crowd, phase, table }) {
  if (!crowd) return "";
  if (phase !== "guessing") return t("crowd.written", { count: crowd.written, of: crowd.awaited });
  const locked = t("crowd.locked_in", { count: crowd.locked_in, of: crowd.awaited });
  return `${t(`reveal.attempt_${table?.attempt}`)}: ${locked}`;
}
