// When somebody else's act or a clock changes this screen, a sentence says who did what.

/** @import {EventView, View} from "../net/protocol.js" */
/** @import {Device} from "./seats/device.js" */
import { myName, note } from "../memory/people.js";
import { isSolo } from "../memory/rooms.js";
import { isCrowd, isOn, viewer } from "../net/view.js";
import { t } from "../ui/i18n.js";
import { announce, toast } from "../ui/notices.js";
import { tellPlainly } from "../ui/sheet.js";

/** These are for one player, who may have been away for days. */
const PERSONAL = ["handed_on", "seat_used", "left_out"];

/** @param {Device} device */
export function watchNews(device) {
  /** @type {View | undefined} */
  let before;
  device.listeners.add((view) => {
    if (before) tellOfPresence(before, view);
    else greet(device, view);
    before = view;
  });
  device.onNews = (events) => {
    const { view } = device;
    const told = events.filter(
      ({ kind, by, who }) => !device.isOwn(by) && !(kind === "dropped" && device.isOwn(who)),
    );
    for (const event of told.filter(({ kind }) => PERSONAL.includes(kind))) {
      tellPlainly(event.other, sentenceFor(event, view));
    }
    const isPlain = (/** @type {EventView} */ { kind }) =>
      kind === "moved_on" || (!view.table && kind === "joined");
    for (const event of told.filter(isPlain)) announce(sentenceFor(event, view));
    const shown = told.filter((event) => !PERSONAL.includes(event.kind) && !isPlain(event));
    const latest = shown.slice(-2).map((event) => sentenceFor(event, view));
    if (shown.length) toast(latest.join(" "));
  };
}

/** @param {EventView} event @param {View} view */
function sentenceFor({ kind, name, other }, view) {
  if (kind === "attempt_over" && isCrowd(view)) return t("crowd.attempt_over");
  if (kind === "writing_over" && isCrowd(view)) return t("crowd.writing_over");
  const isOver = kind === "left_out" && !isOn(view);
  return t(isOver ? "told.left_out_over" : `told.${kind}`, { name, other });
}

/** Learns the player's name, and says if their seat is only borrowed. @param {Device} device @param {View} view */
function greet({ code, shared }, view) {
  const name = viewer(view)?.name;
  if (name && !shared && !myName() && !isSolo(code)) note("name", name);
  if (view.borrowed) setTimeout(toast, 0, t("seat.borrowed_note", { name }));
}

/** Coming, going and agreeing are no events: each view says how they stand. @param {View} before @param {View} view */
function tellOfPresence(before, view) {
  const tell = view.table ? toast : announce;
  if (isCrowd(view)) return;
  for (const [seat, { id, name, here, status, nudged }] of view.players.entries()) {
    const was = before.players.find((player) => player.id === id);
    if (seat === view.you || !was || status === "gone" || was.status === "gone") continue;
    if (here !== was.here)
      tell(t(here ? "news.back" : nudged ? "stall.silent" : "news.away", { name, names: name }));
    else if (status === "playing" && was.status === "writing")
      announce(t("news.written", { name }));
    if (view.table?.agreed.includes(seat) && !before.table?.agreed.includes(seat))
      announce(t("news.agreed", { name }));
  }
}
