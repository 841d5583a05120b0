import { download } from "../../frame/download.js";
import { request } from "../../net/http.js";
import { Refusal } from "../../ui/refusal.js";

/**
 * @typedef {{number: number, heading: string, cells: string[], on: boolean}} Column
 * @typedef {{name: string, on: boolean, size: number, first_row: string | null, header: boolean, columns: Column[]}} Pack
 * @typedef {{code: string, details: Record<string, string>}} Remark
 * @typedef {{words: string[], packs: Pack[], remarks: Remark[], more: number}} Preview
 * @typedef {ReturnType<typeof wordsApi>} WordsApi
 */

const MAX_LETTERS = 20;

/** A JSON array is the one kind of list in which nothing is guessed. @param {string[]} words */
const exactly = (words) => new Blob([JSON.stringify(words)]);

/** The host's requests about a word list. @param {import("../seats/device.js").Device} device */
export function wordsApi(device) {
  const room = `/api/rooms/${device.code}`;
  const { token } = device.seatsThatCan("configure")[0] ?? device.active;

  /** @param {Blob} body @param {string[]} [packs] @returns {Promise<Preview>} */
  const preview = (body, packs = []) => {
    const query = packs.map((pack) => `pack=${pack}`).join("&");
    return request(`${room}/words/preview${query && `?${query}`}`, { token, body, seconds: 60 });
  };

  return {
    preview,
    /** What a card would show for something typed. @param {string} typed */
    async keyword(typed) {
      const [word] = (await preview(exactly([typed]))).words;
      if (!word) throw new Refusal({ error: "not_a_keyword", details: { limit: MAX_LETTERS } });
      return word;
    },
    /** @param {string[]} words @param {string} [use] as now, if left out @param {string} [language] */
    adopt(words, use = device.view.settings.own_use, language) {
      const path = `${room}/words?use=${use}${language ? `&language=${language}` : ""}`;
      return request(path, { method: "PUT", token, body: exactly(words), seconds: 60 });
    },
    /** @param {string[]} words @param {string} query */
    print(words, query) {
      const headers = { Authorization: `Bearer ${token}` };
      return download(`${room}/kit.pdf?${query}`, {
        method: "POST",
        headers,
        body: exactly(words),
      });
    },
  };
}
