// What a TV shows while there is no board on the table. Nobody can touch it, so it has no controls.

/** @import {PlayerView} from "../../net/protocol.js" */
/** @import {Device, Part} from "../seats/device.js" */
import { Clover } from "../../board/clover.js";
import { sampleClover } from "../../frame/sample.js";
import { isInGame, namesOf } from "../../net/view.js";
import { h, redraw, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { avatar } from "../seats/avatar.js";
import { invitation } from "../seats/invite.js";

/** @param {Device} device @returns {Part} */
export function lobbyStage(device) {
  const people = h("ol", "stage-people cluster");
  const note = h("p", { class: "stage-note", role: "status" });
  const invite = invitation(device);
  const inviting = [h("h1", {}, t("invite.title")), invite.element];
  const lesson = h("section", "stage-lesson", sampleClover(), h("p", {}, t("home.tagline")));
  const halves = h("div", "stage-halves cluster", h("section", "panel", ...inviting), lesson);
  const element = h("div", "screen lobby tv-stage", halves, people, note);
  return {
    element,
    update(view) {
      const { players, host } = view;
      invite.update(view);
      people.classList.toggle("many", players.length > 6);
      redraw(people, [players, view.crowd], () =>
        view.crowd
          ? [h("li", "crowd-count", t("crowd.joined", { count: view.crowd.joined }))]
          : players.map((p) => h("li", "line", avatar(p), h("b", {}, p.name))),
      );
      const needMore = t(view.crowd ? "crowd.need_more" : "lobby.need_more");
      const tooFew = (view.crowd?.joined ?? players.length) < 2;
      setText(note, tooFew ? needMore : t("awaited.start", { names: players[host ?? 0]?.name }));
    },
  };
}

/** A clover for each writer, whose leaves fill as they write. @returns {Part} */
export function writingStage() {
  const [heading, note] = [h("h1"), h("p", "stage-note")];
  const writers = h("ol", "stage-writers cluster");
  return {
    element: h("div", "screen tv-stage", heading, writers, note),
    update({ players, points = [], total = 0 }) {
      const playing = players.filter((player) => player.role !== "guesser" && isInGame(player));
      const writing = playing.filter(({ status }) => status === "writing");
      const names = namesOf(writing);
      setText(heading, writing.length <= 2 ? t("awaited.clues", { names }) : t("tv.writing"));
      setText(note, points.length ? t("wait.so_far", { count: total }) : t("write.advice"));
      writers.classList.toggle("many", playing.length > 6);
      writers.dataset.count = `${playing.length}`;
      redraw(writers, playing, () => playing.map(writer));
    },
  };
}

/** @param {PlayerView} player */
function writer(player) {
  const done = player.status === "playing";
  const count = done ? 4 : (player.typed ?? 0);
  const clover = new Clover();
  clover.leaves.forEach((leaf, side) => leaf.append(h("span", side < count ? "pip inked" : "pip")));
  for (const slot of clover.slots) slot.classList.add("face-down");
  if (done) clover.element.append(h("span", "stage-done", icon("tick")));
  clover.element.setAttribute("aria-hidden", "true");
  const progress = done ? t("seat.ready") : t(player.here ? "seat.typed" : "seat.away", { count });
  return h("li", {}, clover.element, h("b", {}, player.name), h("span", "small", progress));
}
