import { request } from "../net/http.js";

/**
 * The part of a `Solitaire` that every puzzle shares: the server keeps and checks its attempts.
 * @param {string} code @param {string} token @param {string} name
 * @param {string} [who] tells apart the tables of people who share a browser
 * @returns {Pick<import("./solitaire.js").Solitaire, "kept" | "check">}
 */
export function attemptsAt(code, token, name, who = "") {
  const path = `/api/puzzles/${code}`;
  return {
    kept: { id: path + who, load: () => request(path, { token }) },
    check: (layout, attempt) =>
      request(`${path}/attempts`, { token, body: { layout, attempt, name } }),
  };
}
