/** @import {Played} from "../board/still.js" */
import { stageOf } from "../board/table/saved-tables.js";
import { showRefusal, showWait } from "../frame/notice-page.js";
import { share, sharedUrl } from "../frame/share.js";
import { notMe, notMeIcon } from "../frame/who.js";
import { dailyOn, noteDaily, streakOn } from "../memory/dailies.js";
import { daysBefore } from "../memory/facts.js";
import { personal } from "../memory/people.js";
import { recall, remember } from "../memory/storage.js";
import { request } from "../net/http.js";
import { address } from "../ui/addresses.js";
import { button, linkButton } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { dayOf, t, today } from "../ui/i18n.js";
import { onReturn } from "../ui/timing.js";
import { botsKnow, soloLanguage } from "../ui/word-language.js";
import { offerBetterClue } from "./better-clue.js";
import { dailyPath, openFigures } from "./daily-figures.js";
import { shareDailyEverywhere } from "./daily-sharing.js";
import { furthest, playAlone } from "./solitaire.js";

// A timer set for midnight would be late on a phone that has slept.
const CALENDAR_MS = 10_000;

/** Under which the browser keeps how a daily's cards lie. @param {string} day @param {string} lang */
export function dailyId(day, lang) {
  return `/api/daily/${day}${lang === "en" ? "" : `?lang=${lang}`}`;
}

export async function showDaily() {
  const asked = new URLSearchParams(location.search);
  const lang = (botsKnow(asked.get("lang") ?? "") && asked.get("lang")) || soloLanguage;
  const [day, query] = [dayToOpen(asked.get("day"), lang), { lang }];
  const load = (/** @type {string} */ token) =>
    request("GET /api/daily/{day}", { day, query, token, seconds: 60 });
  showWait(t("daily.wait"));
  const found = await furthest(load).catch((error) => showRefusal(error, true, t("solo.again")));
  if (!found) return;
  const { token, progress } = found;
  const url = await sharedUrl(dailyPath(day, lang));
  const otherDay = otherDayLink(day, lang);
  // A past day counts for the streak only if it was begun on that day.
  const opened = recall(personal("daily-opened")) ?? [];
  if (day === today())
    remember(personal("daily-opened"), [...new Set([day, ...opened])].slice(0, 2));

  /** @param {Played} board */
  function afterwards(board) {
    // Only how many cards were right, and not which.
    const leaf = (/** @type {boolean} */ ok) => (ok ? "🍀" : "🍂");
    const rows = board.attempts.map(({ right }) => right.map(leaf).sort().join(""));
    const text = [`Fourleaf ${day} · ${board.points}/6`, ...rows, url].join("\n");
    noteDaily(lang, day, board.points, day === today() || opened.includes(day));
    shareDailyEverywhere();
    const [streak, offer] = [h("p", "advice"), h("p", "advice", otherDay)];
    followCalendar(() => {
      setText(streak, streakSentence(lang, day));
      offer.hidden = otherDay.hidden;
    });
    const afterthoughts = h(
      "div",
      "row afterthoughts",
      button(t("better.title"), () => offerBetterClue(board, lang)),
      button(t("daily.figures"), () => openFigures(lang)),
    );
    return {
      remarks: [streak, offer],
      extras: h("div", "stack tight", afterthoughts, notMe()),
      actions: [button(t("daily.share"), () => share({ text }), "primary")],
    };
  }

  playAlone(progress, {
    title: t("daily.title"),
    subtitle: dayOf(day),
    lang,
    id: dailyId(day, lang),
    corner: notMeIcon(),
    beside: [otherDay],
    load: () => load(token),
    check: (layout, attempt) =>
      request("POST /api/daily/{day}/attempts", { day, query, token, body: { layout, attempt } }),
    afterwards,
  });
}

/** @param {string} lang @param {string} day of the board that is finished */
function streakSentence(lang, day) {
  const count = streakOn(today()).running;
  if (!dailyOn(lang, day)?.onItsDay) return t("daily.no_streak");
  if (day < daysBefore(today(), 1)) return t("daily.on_its_day");
  return t(day === today() ? "daily.streak" : "daily.streak_late", { count });
}

/** Today, unless the address asks for another day, or midnight came in the middle of a board. @param {string | null} asked @param {string} lang */
function dayToOpen(asked, lang) {
  const now = today();
  const yesterday = daysBefore(now, 1);
  if (asked && /^\d{4}-\d\d-\d\d$/.test(asked) && asked <= now) return asked;
  const [begun, untouched] = [yesterday, now].map((day) => stageOf(dailyId(day, lang)));
  return begun === "begun" && untouched === "untouched" ? yesterday : now;
}

/** Leads from an old board to today's, and from today's back to an unfinished one. @param {string} day @param {string} lang */
function otherDayLink(day, lang) {
  const link = linkButton("", "/daily", "aside");
  followCalendar(() => {
    const old = day !== today();
    const other = old ? today() : daysBefore(day, 1);
    link.hidden = !old && stageOf(dailyId(other, lang)) !== "begun";
    link.href = address(dailyPath(other, lang));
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
