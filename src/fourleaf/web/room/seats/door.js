// What somebody sees who opens a room's link and has no seat.

/** @import {Door} from "../../net/protocol.js" */
import { topBar } from "../../frame/top-bar.js";
import { notMe } from "../../frame/who.js";
import { myName, note } from "../../memory/people.js";
import { formerToken } from "../../memory/rooms.js";
import { namesOf } from "../../net/view.js";
import { button, field, form, nameInput, workButton } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { logo, showPage } from "../../ui/page.js";
import { refusedWith } from "../../ui/refusal.js";
import { confirmed } from "../../ui/sheet.js";
import { askToBeLetIn, resumeAsking } from "./asking.js";
import { avatar } from "./avatar.js";
import { enterAsOperator, isOperator } from "./operator.js";
import { takeSeat } from "./taking.js";

/** Resolves when the visitor has a seat, or chooses to watch. @param {Door} door @returns {Promise<void>} */
export function askAtTheDoor(door) {
  return new Promise((resolve) => {
    const { room, locked, free_seats: free } = door;
    let inside = false;
    // A seat that is granted to somebody who has gone in to watch is theirs all the same.
    const enter = () => (inside ? location.reload() : ((inside = true), resolve()));
    const players = door.players.filter((player) => player.status !== "gone");
    const name = nameInput(myName());
    const seatBack = h("div", "stack");

    async function join() {
      fill(seatBack);
      try {
        await takeSeat(room, name.value);
      } catch (error) {
        if (refusedWith(error, "name_taken")) {
          const ask = () => askToBeLetIn(room, Number(error.details.player), enter);
          fill(seatBack, workButton(t("claim.ask", error.details), ask));
        }
        throw error;
      }
      note("name", name.value.trim());
      enter();
    }

    /** @param {import("../../net/protocol.js").PlayerView} player */
    async function comeBack({ id, name }) {
      const title = t("join.again_title", { name });
      if (!(await confirmed(title, t("join.again_text"), t("join.again_yes")))) return;
      if (!myName()) note("name", name);
      await askToBeLetIn(room, id, enter);
    }

    const away = players.filter(({ here, bot }) => !here && !bot && !door.crowd);
    const returning = away.map((p) =>
      workButton(t("join.i_am", { name: p.name }), () => comeBack(p)),
    );
    const isOpen = !!formerToken(room) || (free > 0 && !locked);
    const running = door.running && !door.crowd && "join.running";
    const standing = locked ? "error.room_locked" : free ? running : "join.full";
    const company = t(door.crowd ? "join.hosted_by" : "join.with", { names: namesOf(players) });
    const again = [h("p", {}, t("join.again_who")), h("div", "tiles", ...returning)];
    const joining = form(join, t("join.button"), field(t("your_name"), name));
    const parts = [
      !returning.length && logo("big-logo"),
      h("h1", {}, t("join.title")),
      h("div", "avatars cluster", ...players.map((player) => avatar(player))),
      players.length > 0 && h("p", {}, company),
      standing && h("p", isOpen ? "small" : "", t(standing)),
      returning.length > 0 && h("div", "panel stack tight", ...again),
      isOpen && h("div", "panel stack", joining, seatBack),
      isOperator() && workButton(t("operator.enter"), () => enterAsOperator(room).then(enter)),
      !locked && button(t("join.watch"), enter, isOpen ? "quiet" : "primary"),
      notMe(),
    ];
    showPage(topBar(h("p", "title", "Fourleaf")), h("main", "column middle", ...parts));
    if (!resumeAsking(room, enter) && !returning.length) name.focus();
  });
}
