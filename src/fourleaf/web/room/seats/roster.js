/** @import {Device} from "./device.js" */
/** @import {PlayerView, View} from "../../net/protocol.js" */
import { isCrowd, isInGame } from "../../net/view.js";
import { button, field, iconButton, nameInput } from "../../ui/controls.js";
import { h, redraw } from "../../ui/dom.js";
import { dotted, t } from "../../ui/i18n.js";
import { formSheet, openSheet } from "../../ui/sheet.js";
import { isolated } from "../../ui/words.js";
import { avatar } from "./avatar.js";
import { confirmGoingOn } from "./awaited.js";

/**
 * The players, in seat order.
 * @param {Device} device @param {boolean} managing whether to offer the host's controls
 * @returns {import("./device.js").Part}
 */
export function roster(device, managing) {
  const element = h("ol", "roster");

  /** @param {View} view @param {PlayerView} player @param {number} seat */
  function row(view, player, seat) {
    const { name, here, status } = player;
    const done = view.phase === "writing" && status === "playing";
    const notes = [
      device.holds(seat) && t(device.shared ? "seat.this_device" : "seat.you"),
      player.bot && t("seat.bot"),
      seat === view.host && t("seat.host"),
      player.role && t(`seat.${player.role}`),
      player.borrowed && t("seat.borrowed"),
      !here && t(player.nudged ? "seat.silent" : "seat.away"),
      (status === "writing" || (status === "watching" && !player.role)) && t(`seat.${status}`),
      !!player.typed && t("seat.typed", { count: player.typed }),
      view.table?.agreed.includes(seat) && t("seat.agrees"),
      player.looking_back && t("seat.looking_back"),
      done && t("seat.ready"),
      view.phase === "guessing" && seat === view.table?.spectator && t("seat.spectator"),
      view.phase === "guessing" && seat === view.table?.decider && t("seat.decider"),
    ];
    const who = h("span", "who", h("b", {}, isolated(name)), h("span", "small", dotted(...notes)));
    const face = avatar(player, done ? "tick" : status === "writing" && "pencil");
    return h("li", {}, face, who, ...(managing ? controlsFor(device, player, seat) : []));
  }

  return {
    element,
    update(view) {
      const { players, host, phase, table } = view;
      element.classList.toggle("many", players.length > 7);
      const mine = device.seats.map((seat) => [seat.view.you, seat.view.can]);
      const shown = [players, host, phase, table?.spectator, table?.decider, table?.agreed, mine];
      redraw(element, shown, () =>
        players.map((player, seat) => player.status !== "gone" && row(view, player, seat)),
      );
    },
  };
}

/** What this device may do about a player. @param {Device} device @param {PlayerView} player @param {number} seat */
function controlsFor(device, player, seat) {
  const [{ view }, { id, name }] = [device, player];
  const moveUp = () => {
    const ids = view.players.map((other) => other.id);
    ids.splice(seat - 1, 2, id, ids[seat - 1]);
    device.act({ type: "reorder", players: ids });
  };
  const skip = async () =>
    (await confirmGoingOn(view, [player])) && device.act({ type: "drop", player: id });
  const remove = () =>
    player.bot ? device.act({ type: "remove", player: id }) : askToRemove(device, player);
  const rename = () => askForName(device, player);
  const mayDrop = !player.here && isInGame(player) && device.can("drop");
  const mayMove = !isCrowd(view) && seat > 0 && device.can("reorder");
  const mayRemove = seat !== view.host && device.can("remove");
  const mayRename = isCrowd(view) && !device.holds(seat) && mayRemove;
  return [
    mayDrop && button(t("seat.drop"), skip, "slim", `drop-${id}`),
    mayRename && iconButton("pencil", t("crowd.rename", { name }), rename, `rename-${id}`),
    mayMove && iconButton("up", t("seat.move_up", { name }), moveUp, `up-${id}`),
    mayRemove && iconButton("close", t("seat.remove_title", { name }), remove, `remove-${id}`),
  ];
}

/** @param {Device} device @param {PlayerView} player */
function askForName(device, { id, name }) {
  const input = nameInput(name);
  const save = () => device.send({ type: "rename", name: input.value, player: id });
  formSheet(t("crowd.rename", { name }), t("menu.save"), save, field(t("lobby.their_name"), input));
}

/** @param {Device} device @param {PlayerView} player */
function askToRemove(device, { id, name }) {
  const { locked } = device.view.settings;
  const remove = (/** @type {boolean} */ lock) => () => {
    sheet.close();
    // The door shuts first, or they could be back before it does.
    if (lock) device.lock(true);
    device.act({ type: "remove", player: id });
  };
  const sheet = openSheet(
    t("seat.remove_title", { name }),
    h("p", {}, t(locked ? "seat.remove_locked_text" : "seat.remove_text", { name })),
    button(t("seat.remove"), remove(false), "primary"),
    !locked && button(t("seat.remove_and_lock"), remove(true)),
  );
}
