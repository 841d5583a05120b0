/** @import {Played} from "../board/still.js" */
import { showRefusal, showWait } from "../frame/notice-page.js";
import { copy, sharedUrl } from "../frame/share.js";
import { request } from "../net/http.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { dayOf, t, today } from "../ui/i18n.js";
import { recall, remember, solverToken } from "../ui/memory.js";
import { playAlone } from "./solitaire.js";

const DAY_MS = 24 * 3600 * 1000;

export async function showDaily() {
  const [day, token] = [today(), solverToken()];
  const path = `/api/daily/${day}`;
  showWait(t("daily.wait"));
  const start = await request(path, { token, seconds: 60 }).catch((error) =>
    showRefusal(error, true),
  );
  if (!start) return;
  const url = await sharedUrl("/daily");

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
    const share = () =>
      "share" in navigator ? navigator.share({ text }).catch(() => null) : copy(text);
    return {
      notes: [h("p", "advice", t("daily.streak", { count: extendStreak(day) }))],
      actions: [button(t("daily.share"), share, "primary")],
    };
  }

  const check = (/** @type {unknown} */ layout, /** @type {number} */ attempt) =>
    request(`${path}/attempts`, { token, body: { layout, attempt } });
  playAlone({ title: t("daily.title"), subtitle: dayOf(day), check, afterwards }, start);
}

/** How many days running this browser has finished the daily clover. @param {string} day */
function extendStreak(day) {
  /** @type {{day: string, length: number} | null} */
  const before = recall("streak");
  const gap = before ? (Date.parse(day) - Date.parse(before.day)) / DAY_MS : Infinity;
  if (before && gap <= 0) return before.length;
  const length = before && gap === 1 ? before.length + 1 : 1;
  remember("streak", { day, length });
  return length;
}
