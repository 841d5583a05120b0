// Today's daily results, between the players of a room who choose to show them.

/** @import {PinSeat} from "./pins.js" */
import { request } from "../../net/http.js";
import { button, linkButton } from "../../ui/controls.js";
import { h, redraw } from "../../ui/dom.js";
import { language, languageName, t, today } from "../../ui/i18n.js";
import { recall, remember, solverToken } from "../../ui/memory.js";
import { complain } from "../../ui/notices.js";
import { refusedWith } from "../../ui/refusal.js";
import { soloLanguage } from "../../ui/word-language.js";

/** @typedef {{name: string, points: number, lang: string}} DailyResult */

const choiceKey = (/** @type {PinSeat} */ { room, you }) => `shows-daily:${room}:${you}`;
const pathOf = (/** @type {PinSeat} */ { room }) => `/api/rooms/${room}/dailies/${today()}`;
const hasFinished = () => recall("dailies")?.[today()] !== undefined;

/** If this seat has chosen to, and has finished today's. @param {PinSeat} seat @returns {Promise<DailyResult[] | null>} everybody's */
export async function shareDaily(seat) {
  if (!recall(choiceKey(seat)) || !hasFinished()) return null;
  const body = { solver: solverToken(), lang: soloLanguage };
  try {
    return (await request(pathOf(seat), { method: "PUT", token: seat.token, body })).results;
  } catch (error) {
    if (refusedWith(error, "not_finished")) return null; // it was in another language
    throw error;
  }
}

/** @param {PinSeat} seat */
export function dailyResults(seat) {
  const element = h("div", "stack tight");
  let asking = Promise.resolve();

  /** One at a time, so that a late refresh can't share again what was taken back. @param {() => unknown} [first] */
  function refresh(first) {
    const ask = async () => {
      await first?.();
      draw(await shareDaily(seat));
    };
    return (asking = asking.then(ask, ask));
  }

  async function stop() {
    await request(pathOf(seat), { method: "DELETE", token: seat.token });
    remember(choiceKey(seat), null);
  }

  /** @param {DailyResult[] | null} results */
  function draw(results) {
    const chosen = !!recall(choiceKey(seat));
    const toggle = () =>
      refresh(chosen ? stop : () => remember(choiceKey(seat), true)).catch(complain);
    const play = chosen ? !results : !hasFinished();
    redraw(element, [chosen, play, results], () => [
      results && h("ul", "daily-results", ...results.map(resultRow)),
      !results && h("p", "small", t(chosen ? "pins.daily_first" : "pins.daily_about")),
      results?.length === 1 && h("p", "small", t("pins.daily_alone")),
      play && linkButton(t("daily.title"), "/daily"),
      button(t(chosen ? "pins.daily_stop" : "pins.daily_show"), toggle, "", "choice"),
    ]);
  }

  draw(null);
  return { element, refresh: () => refresh().catch(() => null) };
}

/** @param {DailyResult} result */
function resultRow({ name, points, lang }) {
  // Each language has a board of its own.
  const other = lang === soloLanguage ? "" : ` · ${languageName(lang, language)}`;
  return h("li", {}, h("b", {}, name), h("span", {}, t("points", { count: points }) + other));
}
