/** @import {Device} from "../seats/device.js" */
import { download } from "../../frame/download.js";
import { recall, remember } from "../../memory/storage.js";
import { request } from "../../net/http.js";
import { ignoring, Refusal } from "../../ui/refusal.js";

/** @typedef {ReturnType<typeof wordsApi>} WordsApi */

const MAX_LETTERS = 20;

/** A JSON array is the one kind of list in which nothing is guessed. @param {string[]} words */
const exactly = (words) => new Blob([JSON.stringify(words)]);

/** The host's requests about a word list. @param {Device} device */
export function wordsApi(device) {
  const { token } = device.seatsThatCan("configure")[0] ?? device.active;
  const asking = { room: device.code, token, seconds: 60 };
  const undoKey = `words-before:${device.code}`;

  /** @param {Blob} body @param {{pack?: string[], encoding?: string}} [query] */
  const preview = (body, query) =>
    request("POST /api/rooms/{room}/words/preview", { ...asking, body, query });

  /** The room's list as it is now. */
  async function own() {
    const list = await request("GET /api/rooms/{room}/words", asking).catch(
      ignoring("no_own_words"),
    );
    return list ?? { words: [], language: undefined };
  }

  /** @param {string[]} words none clears the list @param {string} use @param {string} [language] */
  async function store(words, use, language) {
    if (!words.length) return request("DELETE /api/rooms/{room}/words", asking);
    const [body, query] = [exactly(words), { use, language }];
    return request("PUT /api/rooms/{room}/words", { ...asking, body, query });
  }

  /** The list that it replaces is kept in this browser. @param {string[]} words @param {string} [use] as now, if left out @param {string} [language] */
  async function adopt(words, use = device.view.settings.own_use, language) {
    const before = { ...(await own()), use: device.view.settings.own_use };
    await store(words, use, language);
    remember(undoKey, before.words.length ? before : null);
  }

  return {
    preview,
    own,
    count: () => device.view.own_words ?? 0,
    /** What cards would show for something typed. @param {string} typed @param {boolean} isList whether commas part it */
    async keywords(typed, isList) {
      const { words } = await preview(exactly(isList ? typed.split(/[,;]/) : [typed]));
      if (!words.length)
        throw new Refusal({ error: "not_a_keyword", details: { limit: MAX_LETTERS } });
      return words;
    },
    adopt,
    canUndo: () => !!recall(undoKey),
    /** It can be undone in turn, as the list may have been changed elsewhere since. */
    async undo() {
      const { words, use, language } = recall(undoKey);
      await adopt(words, use, language);
    },
    /** @param {string[]} words @param {Record<string, string>} query */
    print: (words, query) =>
      download("POST /api/rooms/{room}/kit.pdf", { ...asking, body: exactly(words), query }),
  };
}
