// Who is here, and who will start. All else is the host's, and a tap away.

/** @import {Device} from "../seats/device.js" */
/** @import {View} from "../../net/protocol.js" */
import { isSolo } from "../../memory/rooms.js";
import { isCrowd, viewer } from "../../net/view.js";
import { button, fetched, linkButton, workButton } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { dotted, sentences, t } from "../../ui/i18n.js";
import { isolated } from "../../ui/words.js";
import { pinNews } from "../pinboard/news.js";
import { explainTv, invitation, openInvitation } from "../seats/invite.js";
import { roster } from "../seats/roster.js";
import { botButton, openSeating } from "../seats/seating.js";
import { startBar } from "../seats/start-bar.js";
import { settingField } from "./setting.js";
import { BOARDS, openSettings, unusualSettings } from "./settings.js";

const MANY = 7; // writers, for whom the host is offered a shorter game
const ENOUGH = 3; // players, for a game by the rules

/** @param {Device} device @returns {import("../seats/device.js").Part} */
export function lobbyScreen(device) {
  const [people, invite, pins] = [roster(device, false), invitation(device), pinNews(device)];
  const [bot, start] = [botButton(device), startBar(device, t("lobby.start"))];
  const inviting = h(
    "section",
    "panel stack tight",
    h("h2", {}, t("invite.title")),
    invite.element,
  );
  const inviteMore = button(t("invite.short"), () => openInvitation(device));
  const bigScreen = button(t("menu.screen"), () => explainTv(device.code));
  const tools = h(
    "div",
    "tiles",
    bigScreen,
    inviteMore,
    bot.element,
    button(t("players"), () => openSeating(device)),
    workButton(t("deck"), async () => (await fetched(import("./deck.js"))).openWords(device)),
    button(t("settings"), () => openSettings(device)),
  );
  const [boards, heading, names] = [settingField(device, BOARDS), h("h1"), h("p", "crowd-names")];
  const welcome = button(t("lobby.welcome"), () => device.act({ type: "welcome_back" }));
  const standing = h("p", { class: "small", role: "status" });
  const learn = linkButton(t("practice.title"), `/practice#${device.code}`);
  const who = [heading, boards.element, people.element, names, standing, welcome];
  const here = h("section", "panel stack tight", ...who);
  const panels = h("div", "panels", pins.element, inviting, h("div", "stack", here, tools, learn));
  inviting.hidden = true;

  return {
    element: h("div", "screen lobby", panels, start.element),
    update(view) {
      const { players, settings, can } = view;
      const [hosting, missing] = [!!device.host, players.some((player) => !player.here)];
      const present = players.filter((player) => player.here).length;
      // Once it is shown it stays, or it would go from under the next friend's camera.
      const wanted = !inviting.hidden || present < ENOUGH || isCrowd(view);
      const isShut = settings.locked || view.free_seats <= 0 || isSolo(device.code);
      inviting.hidden = !hosting || !wanted || isShut;
      if (!inviting.hidden) invite.update(view);
      for (const part of [pins, bot, boards, start]) part.update(view);
      people.element.hidden = isCrowd(view);
      if (!isCrowd(view)) people.update(view);
      bigScreen.hidden = !isCrowd(view);
      names.hidden = !isCrowd(view) || !hosting;
      setText(heading, headingOf(view));
      const joined = players.filter(({ role }) => role !== "presenter").reverse();
      setText(names, dotted(...joined.map(({ name }) => isolated(name))));
      boards.element.hidden = !hosting || players.filter(({ role }) => !role).length < MANY;
      panels.classList.toggle("many", players.length >= MANY);
      panels.classList.toggle("single", inviting.hidden);
      tools.hidden = !device.can("configure");
      inviteMore.hidden = !inviting.hidden || isShut;
      bot.element.hidden ||=
        isCrowd(view) || (players.length > ENOUGH && !players.some((player) => player.bot));
      welcome.hidden =
        isCrowd(view) || !missing || !!view.welcoming || !can.includes("welcome_back");
      learn.hidden = hosting;
      setText(standing, standingOf(view, hosting));
    },
  };
}

/** @param {View} view */
function headingOf(view) {
  if (view.crowd) return t("crowd.joined", { count: view.crowd.joined });
  return isCrowd(view) ? t("crowd.you_are_in", { name: viewer(view).name }) : t("lobby.here");
}

/** What must not come as a surprise. @param {View} view @param {boolean} hosting */
function standingOf(view, hosting) {
  const { players, settings, welcoming, bots_can_play: botsCan } = view;
  const unusual = unusualSettings(view);
  return sentences(
    unusual && t("lobby.unusual", { settings: unusual }),
    settings.locked && t("error.room_locked"),
    hosting && welcoming && players.some(({ here }) => !here) && t("lobby.welcoming"),
    hosting && !botsCan && players.some(({ bot }) => bot) && t("lobby.bots_cannot"),
  );
}
