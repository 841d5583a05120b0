// An ESLint rule: the client's imports point one way. It sees import() and JSDoc's types too.

import path from "node:path";

const WEB = path.resolve(import.meta.dirname, "../src/fourleaf/web");
const REFERENCE = /(?:from |import\()"(\.[^"]+)"/g;

/** Lowest first. A folder may import itself and those in earlier rows. */
const LAYERS = [
  ["memory"],
  ["ui"],
  ["net"],
  ["board"],
  ["board/table", "board/reveal", "board/writing"],
  ["frame"],
  ["solo", "room/seats"],
  ["room/record"],
  ["room/pinboard"],
  ["room/lobby", "room/play", "room/tv"],
  ["room/crowd"],
  ["room"],
  ["home"],
  ["."],
];

/** @param {string} file */
function placeOf(file) {
  const folder = path.relative(WEB, path.dirname(file)).replaceAll(path.sep, "/") || ".";
  return { folder, layer: LAYERS.findIndex((row) => row.includes(folder)) };
}

/** @type {import("eslint").Rule.RuleModule} */
export default {
  create: (context) => ({
    Program(node) {
      const { filename, sourceCode } = context;
      const own = placeOf(filename);
      if (own.layer < 0) context.report({ node, message: `Give ${own.folder} a layer.` });
      for (const match of sourceCode.text.matchAll(REFERENCE)) {
        const { folder, layer } = placeOf(path.resolve(path.dirname(filename), match[1]));
        if (folder === own.folder || layer < own.layer) continue;
        const loc = sourceCode.getLocFromIndex(match.index);
        context.report({ loc, message: `${own.folder} may not import from ${folder}.` });
      }
    },
  }),
};
