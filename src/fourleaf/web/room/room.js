/** @import {Part} from "./seats/device.js" */
/** @import {View} from "../net/protocol.js" */
import { showRefusal } from "../frame/notice-page.js";
import { request } from "../net/http.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { rememberRoom, tokensFor } from "../ui/memory.js";
import { arriveAt, showPage } from "../ui/page.js";
import { refusedWith } from "../ui/refusal.js";
import { closeSheets } from "../ui/sheet.js";
import { chatPanel } from "./chat.js";
import { roomHeader } from "./header.js";
import { lobbyScreen } from "./lobby/lobby.js";
import { watchNews } from "./news.js";
import { coverScreen } from "./play/cover.js";
import { endScreen } from "./play/end.js";
import { guessingScreen } from "./play/guessing.js";
import { revealScreen } from "./play/reveal.js";
import { waitingScreen } from "./play/waiting.js";
import { writingScreen } from "./play/writing.js";
import { watchClaims } from "./seats/claims.js";
import { Device } from "./seats/device.js";
import { invitation } from "./seats/invite.js";
import { askForName } from "./seats/join.js";
import { roster } from "./seats/roster.js";

/** @param {string} typedCode @param {boolean} sharedScreen */
export async function enterRoom(typedCode, sharedScreen) {
  let code = typedCode;
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token) {
    rememberRoom(code, { tokens: await withMovedSeat(code, token) });
    history.replaceState(null, "", location.pathname); // or it would be shared with the address
  }
  addEventListener("hashchange", () => location.reload());
  if (!sharedScreen && !tokensFor(code).length) {
    try {
      const view = await request(`/api/rooms/${code}/watch`);
      code = view.room;
      history.replaceState(null, "", `/r/${code}`);
      if (!tokensFor(code).length) await askForName(view);
    } catch (error) {
      return showRefusal(error, !refusedWith(error, "no_such_room"));
    }
  }
  showRoom(new Device(code, sharedScreen ? [] : tokensFor(code)), sharedScreen);
}

/** A seat's link replaces this browser's seats, unless the link is dead. @param {string} code @param {string} token */
async function withMovedSeat(code, token) {
  const held = tokensFor(code);
  if (held.includes(token)) return held;
  const answer = await request(`/api/rooms/${code}/view`, { token }).catch((error) => error);
  return refusedWith(answer, "bad_token", "no_such_room") ? held : [token];
}

/** @param {Device} device @param {boolean} sharedScreen */
function showRoom(device, sharedScreen) {
  const chat = chatPanel(device);
  const header = roomHeader(device, sharedScreen ? [] : [chat.opener]);
  const people = roster(device, false);
  const main = h(
    "main",
    {},
    h("p", { class: "column middle", role: "status" }, t("net.connecting")),
  );
  const side = h(
    "aside",
    { class: "side", "aria-label": t("players") },
    sharedScreen && invitation(device.code, false),
    people.element,
    chat.dock,
  );
  document.documentElement.classList.toggle("shared-screen", sharedScreen);
  showPage(header.element, h("div", "room", main, side));

  /** @type {Part | undefined} */
  let screen;
  let shown = "";
  let scoreSeen = -1;
  const toLobby = () => {
    scoreSeen = device.view.ending?.legend.number ?? -1;
    device.changed();
  };

  device.listeners.add((view) => {
    const [key, build] = screenFor(view, device, scoreSeen, toLobby);
    const isNew = key !== shown;
    if (isNew) {
      shown = key;
      screen = build(device, view);
    }
    screen?.update(view);
    if (!isNew || !screen) return;
    closeSheets(":not(.stays)");
    side.dataset.screen = key.split(" ")[0];
    main.replaceChildren(screen.element);
    arriveAt(main);
  });
  for (const part of [header, people, chat]) device.listeners.add(part.update);
  watchNews(device);
  watchClaims(device);
  device.onDismissed = (refusal) => showRefusal(refusal, refusal.code === "bad_token");
}

/**
 * A screen lives for as long as its key stays the same.
 * @param {View} view @param {Device} device @param {number} scoreSeen @param {() => void} toLobby
 * @returns {[string, (device: Device, view: View) => Part]}
 */
function screenFor(view, device, scoreSeen, toLobby) {
  const { own, table, ending } = view;
  const [writer] = device.seatsThatCan("write");
  if (device.shared && !device.holder && writer) return [`cover ${writer.view.you}`, coverScreen];
  if (own && !own.done) return [`writing ${own.cards}`, writingScreen];
  if (view.phase === "writing") return [`waiting ${device.shared || own?.cards}`, waitingScreen];
  if (view.phase === "guessing") return [`guessing ${table?.cards}`, guessingScreen];
  if (view.phase === "reveal") return [`reveal ${table?.rev}`, revealScreen];
  if (ending?.recent && ending.legend.number !== scoreSeen) {
    return [`end ${ending.legend.number}`, () => endScreen(device, ending, toLobby)];
  }
  return ["lobby", lobbyScreen];
}
