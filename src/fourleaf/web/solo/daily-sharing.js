// Today's result goes to the rooms in which its player has chosen to show it.

import { finishedDailies } from "../memory/dailies.js";
import { factsOf, known, me, note, solverTokens } from "../memory/people.js";
import { holderOf, tokensFor } from "../memory/rooms.js";
import { request } from "../net/http.js";
import { today } from "../ui/i18n.js";
import { ignoring } from "../ui/refusal.js";
import { soloLanguage } from "../ui/word-language.js";

/** @typedef {{room: string, token: string, you: number}} Member */

/** @param {Member} member */
export function showsDaily({ room, you }) {
  return !!known(`shares ${room} ${you}`);
}

/** Only the person who is playing has their dailies at hand. @param {Member} member */
export function mayShowDaily({ room, token }) {
  return holderOf(room, token) === me();
}

/** @param {Member} member @param {boolean} shows */
export async function chooseToShowDaily({ room, token, you }, shows) {
  if (!shows)
    await request("DELETE /api/rooms/{room}/dailies/{day}", { room, day: today(), token });
  note(`shares ${room} ${you}`, shows || null);
}

/** In the page's language, if several were played. */
export function todaysDaily() {
  const finished = finishedDailies().filter(({ day }) => day === today());
  return finished.find(({ lang }) => lang === soloLanguage) ?? finished.at(0);
}

/** Gives everybody's results, or null if this member has none to show. @param {Member} member */
export async function shareDaily(member) {
  const { room, token } = member;
  const daily = showsDaily(member) && todaysDaily();
  if (!daily) return null;
  for (const solver of solverTokens()) {
    const asking = { room, token, day: today(), body: { solver, lang: daily.lang } };
    const sharing = request("PUT /api/rooms/{room}/dailies/{day}", asking);
    const shared = await sharing.catch(ignoring("not_finished"));
    if (shared) return shared.results;
  }
  return null;
}

export function shareDailyEverywhere() {
  const rooms = new Set(factsOf("shares ").map(({ about }) => about.split(" ")[0]));
  for (const room of rooms) {
    for (const token of tokensFor(room)) {
      request("GET /api/rooms/{room}/pins", { room, token, query: { limit: 0 } })
        .then(({ you }) => shareDaily({ room, token, you }))
        .catch(() => null); // the home page and the pinboard try again
    }
  }
}
