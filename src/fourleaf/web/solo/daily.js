/** @import {Played} from "../board/still.js" */
import { showRefusal, showWait } from "../frame/notice-page.js";
import { share, sharedUrl } from "../frame/share.js";
import { request } from "../net/http.js";
import { address } from "../ui/addresses.js";
import { button, linkButton } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { dayOf, t, today } from "../ui/i18n.js";
import { recall, remember, solverToken } from "../ui/memory.js";
import { soloLanguage } from "../ui/word-language.js";
import { offerBetterClue } from "./better-clue.js";
import { noteScore, openFigures } from "./daily-figures.js";
import { onReturn } from "../ui/returning.js";
import { stageOf } from "./saved-tables.js";
import { playAlone } from "./solitaire.js";
import { daysBefore, extendStreak } from "./streak.js";

// A timer set for midnight would be late on a phone that has slept.
const CALENDAR_MS = 10_000;

const QUERY = soloLanguage === "en" ? "" : `?lang=${soloLanguage}`;
const pathOf = (/** @type {string} */ day) => `/api/daily/${day}${QUERY}`;

export async function showDaily() {
  const [day, token] = [dayToOpen(), solverToken()];
  const path = pathOf(day);
  const load = () => request(path, { token, seconds: 60 });
  showWait(t("daily.wait"));
  const start = await load().catch((error) => showRefusal(error, true, t("solo.again")));
  if (!start) return;
  const url = await sharedUrl("/daily");
  const aside = otherDayLink(day);
  // A past day counts for the streak only if it was begun on that day.
  if (day === today())
    remember("daily-opened", [...new Set([day, ...(recall("daily-opened") ?? [])])].slice(0, 2));
  const counts = recall("daily-opened")?.includes(day);

  /** @param {Played} board */
  function afterwards(board) {
    // Only how many cards were right, and not which.
    const rows = board.attempts.map(({ right }) =>
      right
        .map((ok) => (ok ? "🍀" : "🍂"))
        .sort()
        .join(""),
    );
    const text = [`Fourleaf ${day} · ${board.points}/6`, ...rows, url].join("\n");
    const count = counts ? extendStreak(day) : 0;
    noteScore(day, board.points);
    const [streak, offer] = [h("p", "advice"), h("p", "advice", aside)];
    followCalendar(() => {
      setText(
        streak,
        t(!counts ? "daily.no_streak" : day === today() ? "daily.streak" : "daily.streak_late", {
          count,
        }),
      );
      offer.hidden = aside.hidden;
    });
    return {
      notes: [streak, offer],
      extras: h(
        "div",
        "row afterthoughts",
        button(t("better.title"), () => offerBetterClue(board, soloLanguage)),
        button(t("daily.figures"), openFigures),
      ),
      actions: [button(t("daily.share"), () => share({ text }), "primary")],
    };
  }

  const check = (/** @type {unknown} */ layout, /** @type {number} */ attempt) =>
    request(`/api/daily/${day}/attempts${QUERY}`, { token, body: { layout, attempt } });
  const kept = { id: path, load };
  playAlone(
    {
      title: t("daily.title"),
      subtitle: dayOf(day),
      lang: soloLanguage,
      kept,
      aside,
      check,
      afterwards,
    },
    start,
  );
}

/** Today, unless the address asks for a past day, or midnight came in the middle of a board. */
function dayToOpen() {
  const now = today();
  const yesterday = daysBefore(now, 1);
  const asked = new URLSearchParams(location.search).get("day");
  if (asked && /^\d{4}-\d\d-\d\d$/.test(asked) && asked <= now) return asked;
  const interrupted =
    stageOf(pathOf(yesterday)) === "begun" && stageOf(pathOf(now)) === "untouched";
  return interrupted ? yesterday : now;
}

/** Leads from an old board to today's, and from today's back to an unfinished one. @param {string} day */
function otherDayLink(day) {
  const link = linkButton("", "/daily", "aside");
  followCalendar(() => {
    const old = day !== today();
    const other = old ? today() : daysBefore(day, 1);
    link.hidden = !old && stageOf(pathOf(other)) !== "begun";
    link.href = address(`/daily?day=${other}`);
    setText(link, t(old ? "daily.today" : "daily.yesterday"));
  });
  return link;
}

/** @param {() => void} draw called now, and again whenever the date may have changed */
function followCalendar(draw) {
  draw();
  onReturn(draw);
  setInterval(draw, CALENDAR_MS);
}
