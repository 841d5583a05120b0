/** @import {Device} from "./device.js" */
/** @import {PlayerView, View} from "../../net/protocol.js" */
import { button, iconButton } from "../../ui/controls.js";
import { h, redraw } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { confirmed } from "../../ui/sheet.js";
import { avatar } from "./avatar.js";

/**
 * The players, in seat order.
 * @param {Device} device @param {boolean} managing whether to offer the host's controls
 * @returns {import("./device.js").Part}
 */
export function roster(device, managing) {
  const element = h("ol", "roster");

  /** @param {View} view @param {PlayerView} player @param {number} seat */
  function row(view, player, seat) {
    const { id, name, here, status } = player;
    const mine = device.seats.some((own) => own.view.you === seat);
    const can = (/** @type {string} */ command) => device.seatsThatCan(command).length > 0;
    const done = view.phase === "writing" && status === "playing";
    const notes = [
      mine && t(device.shared ? "seat.this_device" : "seat.you"),
      player.bot && t("seat.bot"),
      seat === view.host && t("seat.host"),
      !here && t("seat.away"),
      (status === "writing" || status === "watching") && t(`seat.${status}`),
      done && t("seat.ready"),
      view.phase === "guessing" && seat === view.table?.spectator && t("seat.spectator"),
      view.phase === "guessing" && seat === view.table?.decider && t("seat.decider"),
    ];
    const moveUp = () => {
      const ids = view.players.map((other) => other.id);
      ids.splice(seat - 1, 2, id, ids[seat - 1]);
      device.act({ type: "reorder", players: ids });
    };
    const ask = (/** @type {"drop" | "remove"} */ type) => async () => {
      const [title, text] = [t(`seat.${type}_title`, { name }), t(`seat.${type}_text`, { name })];
      if (player.bot || (await confirmed(title, text, t(`seat.${type}`))))
        device.act({ type, player: id });
    };
    const inGame = status === "writing" || status === "playing";
    return h(
      "li",
      {},
      avatar(player, done ? "tick" : status === "writing" && "pencil"),
      h("span", "who", h("b", {}, name), h("span", "small", notes.filter(Boolean).join(" · "))),
      !here && inGame && can("drop") && button(t("seat.drop"), ask("drop"), "slim", `drop-${id}`),
      managing &&
        seat > 0 &&
        can("reorder") &&
        iconButton("up", t("seat.move_up", { name }), moveUp, `up-${id}`),
      managing &&
        seat !== view.host &&
        can("remove") &&
        iconButton("close", t("seat.remove_title", { name }), ask("remove"), `remove-${id}`),
    );
  }

  return {
    element,
    update(view) {
      const { players, host, phase, table } = view;
      const mine = device.seats.map((seat) => [seat.view.you, seat.view.can]);
      redraw(element, [players, host, phase, table?.spectator, table?.decider, mine], () =>
        players.map((player, seat) => player.status !== "gone" && row(view, player, seat)),
      );
    },
  };
}
