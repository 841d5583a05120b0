/** @import {Refusal} from "../ui/refusal.js" */
/** @import {Part} from "./seats/device.js" */
/** @import {View} from "../net/protocol.js" */
import { showNotice } from "../frame/notice-page.js";
import { knownRooms, rememberRoom } from "../memory/rooms.js";
import { recall } from "../memory/storage.js";
import { reportVisibility } from "../net/push.js";
import { isCrowd, isOn } from "../net/view.js";
import { fill, h } from "../ui/dom.js";
import { cardFont } from "../ui/fonts.js";
import { language, languages, t } from "../ui/i18n.js";
import { complain } from "../ui/notices.js";
import { arriveAt, showPage } from "../ui/page.js";
import { closePassingSheets, closeSheets } from "../ui/sheet.js";
import { setWordLanguage } from "../ui/words.js";
import { askedOfYou } from "./asked-of-you.js";
import { chatPanel } from "./chat.js";
import { crowdScreenFor } from "./crowd/screens.js";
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
import { askToBeLetIn, resumeAsking } from "./seats/asking.js";
import { Device } from "./seats/device.js";
import { invitation } from "./seats/invite.js";
import { showLoss } from "./seats/loss.js";
import { roster } from "./seats/roster.js";
import { lobbyStage, writingStage } from "./tv/stages.js";

const TOTAL_MS = 10_000; // for which a watcher sees the total, even if the host has gone on

/** @param {string} code @param {boolean} isScreen */
export async function openRoom(code, isScreen) {
  await cardFont();
  const device = new Device(code, isScreen);
  const chat = chatPanel(device);
  const reveals = new Reveals(device);
  const header = roomHeader(device, isScreen ? [] : [chat.opener], reveals);
  const people = roster(device, false);
  const main = h("main", {}, fetchingScreen().element);
  const invite = isScreen ? invitation(device) : null;
  const side = h("aside", { class: "side", "aria-label": t("players") });
  fill(side, invite?.element, people.element, chat.dock);
  document.documentElement.classList.toggle("shared-screen", isScreen);
  const called = askedOfYou(device);
  header.element.append(called.element);
  showPage(header.element, h("div", "room", main, side));

  /** @type {Part | undefined} */
  let screen;
  let [shown, shownAt] = ["", 0];
  let scoreSeen = knownRooms().find((room) => room.code === code)?.score;
  const toLobby = () => {
    scoreSeen = device.view.ending?.legend.number;
    if (!isScreen) rememberRoom(code, { score: scoreSeen });
    if (device.can("to_lobby")) device.act({ type: "to_lobby" });
    device.changed();
  };

  device.listeners.add((view) => {
    document.documentElement.classList.toggle("crowd", isCrowd(view));
    reveals.follow(view);
    const score = wantsScore(view, shown, shownAt, scoreSeen);
    const [key, build] = screenFor(view, device, reveals, score, toLobby);
    const isNew = key !== shown;
    if (isScreen) followLanguage(view);
    // Not on every view of a game, as its waiting screen may show a warm-up in another language.
    if (isNew || view.phase === "lobby") setWordLanguage(view.language);
    if (isNew) {
      [shown, shownAt] = [key, performance.now()];
      if (key.startsWith("end")) setTimeout(() => device.changed(), TOTAL_MS + 100);
      screen = build(device, view);
    }
    screen?.update(view);
    if (!isNew || !screen) return;
    closePassingSheets();
    side.dataset.screen = key.split(" ")[0];
    main.replaceChildren(screen.element);
    arriveAt(main);
  });
  for (const part of [header, people, chat, called, invite])
    if (part) device.listeners.add(part.update);
  device.listeners.add(() => (side.hidden = !invite && chat.dock.hidden)); // a crowd has no roster
  watchNews(device);
  watchCues(device);
  if (!isScreen) reportVisibility(code);
  device.onDismissed = (refusal) => explainDismissal(device, refusal);
}

/** @param {Device} device @param {Refusal} refusal */
function explainDismissal(device, refusal) {
  if (["no_such_room", "bad_token"].includes(refusal.code)) return showLoss(device, refusal);
  const { code, isScreen } = device;
  const reload = () => location.reload();
  closeSheets();
  showNotice(t("dismissed.locked"));
  if (isScreen && !resumeAsking(code, reload)) askToBeLetIn(code, null, reload).catch(complain);
}

/** A TV's page is in the room's language, which is read as the page loads. @param {View} view */
function followLanguage({ language: wanted }) {
  const loadedFor = JSON.parse(document.documentElement.dataset.door || "null")?.language ?? wanted;
  const differs = wanted !== language && wanted !== loadedFor;
  if (differs && languages.includes(wanted) && !recall("language")) location.reload();
}

/** For the moment in which the first view, or a reveal that was missed, is on its way. @returns {Part} */
function fetchingScreen() {
  return {
    element: h("p", { class: "column middle", role: "status" }, t("net.connecting")),
    update() {},
  };
}

/**
 * The last score is for those who were there, until they or the host go on to the lobby. A player
 * who is still looking at it, or at a reveal before it, keeps it.
 * @param {View} view @param {string} shown @param {number} shownAt @param {number | undefined} seen
 */
function wantsScore({ ending, you, players }, shown, shownAt, seen) {
  if (!ending?.recent || ending.legend.number === seen) return false;
  const onTheWay = /^(reveal|fetching)/.test(shown);
  if (you === null) {
    const lingers = onTheWay || (shown.startsWith("end") && performance.now() - shownAt < TOTAL_MS);
    return lingers || (!ending.closed && players.every(({ id }) => id < ending.before));
  }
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
  if (isOn(view) && isCrowd(view)) return crowdScreenFor(view, device);
  const shown = reveals.current;
  if (shown) return [`reveal ${shown.game} ${shown.index}`, () => revealScreen(reveals, shown)];
  if (reveals.coming) return ["fetching", fetchingScreen];
  const [writer] = device.seatsThatCan("write");
  if (device.shared && !device.holder && writer) return [`cover ${writer.view.you}`, coverScreen];
  if (own && !own.done) return [`writing ${own.board} ${own.cards}`, writingScreen];
  const tv = device.isScreen;
  if (view.phase === "writing") return ["waiting", tv ? writingStage : waitingScreen];
  if (view.phase === "guessing")
    return [`guessing ${view.points?.length} ${table?.cards}`, guessingScreen];
  if (view.phase === "reveal") return ["fetching", fetchingScreen];
  if (ending && score)
    return [`end ${ending.legend.number}`, () => endScreen(device, ending, toLobby)];
  return ["lobby", tv ? lobbyStage : lobbyScreen];
}
