// What every screen asks of a view.

/** @import {PlayerView, View} from "./protocol.js" */
import { fewOf, t } from "../ui/i18n.js";

/** The player whose view it is. A watcher's has none. @param {View} view */
export function viewer({ players, you }) {
  return players[you ?? -1];
}

/** Whether a game is being played. @param {View} view */
export function isOn({ phase }) {
  return phase !== "lobby" && phase !== "over";
}

/** @param {View} view */
export function isCrowd({ settings }) {
  return settings.mode === "crowd";
}

/** Whether they are in the game that is on. @param {PlayerView} player */
export function isInGame({ status }) {
  return status === "writing" || status === "playing";
}

/** Whether a person, and not just a bot, is here. @param {{players: PlayerView[]}} room */
export function isAttended({ players }) {
  return players.some(({ here, bot }) => here && !bot);
}

/** Whether one person is playing, with bots or alone. @param {View} view */
export function isOnePerson({ players }) {
  return players.filter(({ bot }) => !bot).length === 1;
}

/** @param {{name: string}[]} people */
export function namesOf(people) {
  return fewOf(people.map(({ name }) => name));
}

/** Whose board is on the table, as a title. @param {View} view */
export function boardTitle({ players, table }) {
  return table ? t("guess.title", { name: players[table.spectator].name }) : "";
}
