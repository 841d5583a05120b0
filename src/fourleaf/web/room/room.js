/** @import {Part} from "./seats/device.js" */
/** @import {View} from "../net/protocol.js" */
import { showRefusal } from "../frame/notice-page.js";
import { reportVisibility } from "../net/push.js";
import { h } from "../ui/dom.js";
import { cardFont } from "../ui/fonts.js";
import { t } from "../ui/i18n.js";
import { knownRooms, rememberRoom, tokensFor } from "../ui/memory.js";
import { arriveAt, showPage } from "../ui/page.js";
import { Refusal } from "../ui/refusal.js";
import { closeSheets } from "../ui/sheet.js";
import { setWordLanguage } from "../ui/words.js";
import { chatPanel } from "./chat.js";
import { watchCues } from "./cues.js";
import { roomHeader } from "./header.js";
import { lobbyScreen } from "./lobby/lobby.js";
import { watchNews } from "./news.js";
import { coverScreen } from "./play/cover.js";
import { endScreen } from "./play/end.js";
import { guessingScreen } from "./play/guessing.js";
import { revealScreen } from "./play/reveal.js";
import { Reveals } from "./play/reveals.js";
import { waitingScreen } from "./play/waiting.js";
import { writingScreen } from "./play/writing.js";
import { Device } from "./seats/device.js";
import { invitation } from "./seats/invite.js";
import { roster } from "./seats/roster.js";
import { askedOfYou } from "./asked-of-you.js";
import { lobbyStage, writingStage } from "./tv/stages.js";

/** @param {string} code @param {boolean} sharedScreen @param {string | null} arrival a token that has just been brought here */
export async function openRoom(code, sharedScreen, arrival) {
  await cardFont();
  const tokens = sharedScreen ? [] : tokensFor(code);
  const { carried } = knownRooms().find((room) => room.code === code) ?? {};
  if (carried && !sharedScreen) rememberRoom(code, { carried: false });
  // A seat that was here alone stays when another arrives, wherever else it was opened.
  const all = carried || (arrival && tokens.length <= 2);
  showRoom(new Device(code, tokens, all ? tokens : arrival ? [arrival] : []), sharedScreen);
}

/** @param {Device} device @param {boolean} sharedScreen */
function showRoom(device, sharedScreen) {
  const chat = chatPanel(device);
  const reveals = new Reveals(device);
  const header = roomHeader(device, sharedScreen ? [] : [chat.opener], reveals);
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
  const called = askedOfYou(device);
  header.element.append(called.element);
  showPage(header.element, h("div", "room", main, side));

  /** @type {Part | undefined} */
  let screen;
  let shown = "";
  let scoreSeen = knownRooms().find(({ code }) => code === device.code)?.scoreSeen;
  const toLobby = () => {
    scoreSeen = device.view.ending?.legend.number;
    if (!sharedScreen) rememberRoom(device.code, { scoreSeen });
    if (device.seatsThatCan("to_lobby").length) device.act({ type: "to_lobby" });
    device.changed();
  };

  device.listeners.add((view) => {
    reveals.follow(view);
    const [key, build] = screenFor(
      view,
      device,
      reveals,
      wantsScore(view, shown, scoreSeen),
      toLobby,
    );
    const isNew = key !== shown;
    const { own_use, own_language, deck } = view.settings;
    // Not on every view of a game, as its waiting screen may show a warm-up in another language.
    if (isNew || view.phase === "lobby") {
      setWordLanguage(own_use === "alone" ? own_language : deck.split("-")[0]);
    }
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
  for (const part of [header, people, chat, called]) device.listeners.add(part.update);
  watchNews(device);
  watchCues(device);
  reportVisibility(device.code, () => device.links[0]?.token);
  device.onDismissed = (refusal) => {
    closeSheets();
    const wasThere = device.links.some((link) => link.token || link.view);
    const deleted = refusal.code === "no_such_room" && wasThere;
    showRefusal(
      deleted ? new Refusal({ error: "room_deleted" }) : refusal,
      refusal.code === "bad_token",
    );
  };
}

/** For the moment in which a reveal that was missed is on its way. @returns {Part} */
function fetchingScreen() {
  return {
    element: h("p", { class: "column middle", role: "status" }, t("net.connecting")),
    update() {},
  };
}

/**
 * The last score is for those who were there, until they or the host go on to the lobby. A player
 * who is still looking at it, or at a reveal before it, keeps it.
 * @param {View} view @param {string} shown @param {number | undefined} seen
 */
function wantsScore({ ending, you, players }, shown, seen) {
  if (!ending?.recent || ending.legend.number === seen) return false;
  if (you === null) return !ending.closed && players.every(({ id }) => id < ending.before);
  const onTheWay = /^(reveal|fetching)/.test(shown);
  return (
    shown.startsWith("end") || ((onTheWay || !ending.closed) && players[you].id < ending.before)
  );
}

/**
 * A screen lives for as long as its key stays the same.
 * @param {View} view @param {Device} device @param {Reveals} reveals @param {boolean} score @param {() => void} toLobby
 * @returns {[string, (device: Device, view: View) => Part]}
 */
function screenFor(view, device, reveals, score, toLobby) {
  const { own, table, ending } = view;
  const shown = reveals.current;
  if (shown) return [`reveal ${shown.game} ${shown.index}`, () => revealScreen(reveals, shown)];
  if (reveals.coming) return ["fetching", fetchingScreen];
  const [writer] = device.seatsThatCan("write");
  if (device.shared && !device.holder && writer) return [`cover ${writer.view.you}`, coverScreen];
  if (own && !own.done) return [`writing ${own.cards}`, writingScreen];
  const tv = document.documentElement.matches(".shared-screen");
  if (view.phase === "writing" && tv) return ["waiting", writingStage];
  if (view.phase === "writing") return [`waiting ${device.shared || own?.cards}`, waitingScreen];
  if (view.phase === "guessing") return [`guessing ${table?.cards}`, guessingScreen];
  if (view.phase === "reveal") return ["fetching", fetchingScreen];
  if (ending && score) {
    return [`end ${ending.legend.number}`, () => endScreen(device, ending, toLobby)];
  }
  return ["lobby", tv ? lobbyStage : lobbyScreen];
}
