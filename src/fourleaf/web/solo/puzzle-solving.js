import { rememberPuzzle } from "../memory/puzzles.js";
import { request } from "../net/http.js";
import { ignoring } from "../ui/refusal.js";

/**
 * What every puzzle's solving shares: the server keeps and checks its attempts.
 * @param {string} puzzle @param {string} token @param {() => string} name the solver's
 * @returns {Pick<import("../board/table/solver.js").Solving, "load" | "check">}
 */
export function attemptsAt(puzzle, token, name) {
  return {
    load: () => solversView(puzzle, token),
    check(layout, attempt) {
      const body = { layout, attempt, name: name() };
      return request("POST /api/puzzles/{puzzle}/attempts", { puzzle, token, body });
    },
  };
}

/** @param {string} puzzle @param {string} token not its writer's */
export async function solversView(puzzle, token) {
  const view = await request("GET /api/puzzles/{puzzle}", { puzzle, token });
  return /** @type {import("../net/protocol.js").SolversView} */ (view);
}

/** @param {string} puzzle @param {string} token its writer's */
export async function writersView(puzzle, token) {
  const view = await request("GET /api/puzzles/{puzzle}", { puzzle, token });
  return /** @type {import("../net/protocol.js").WritersView} */ (view);
}

/** It may be gone already: a reply was lost, or another device deleted it. @param {string} puzzle @param {string} token its writer's */
export async function deletePuzzle(puzzle, token) {
  await request("DELETE /api/puzzles/{puzzle}", { puzzle, token }).catch(
    ignoring("no_such_puzzle"),
  );
  rememberPuzzle(puzzle, null);
}

/** How many have finished it. @param {import("../net/protocol.js").WritersView} view */
export function resultCount({ solvers }) {
  return solvers.filter(({ points }) => points !== undefined).length;
}
