// eslint-plugin-compat misses static methods, such as AbortSignal.timeout, and the methods of
// elements, such as requestSubmit. This lists both from MDN's data, for no-restricted-properties.

import { createRequire } from "node:module";
import browserslist from "browserslist";

const { api } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const MDN_NAMES = { ios_saf: "safari_ios" };
const targets = browserslist().map((target) => target.split(" "));

function lacking({ __compat: { support } }) {
  const has = ([browser, version]) =>
    [support[MDN_NAMES[browser] ?? browser]]
      .flat()
      .filter((way) => way.version_added && !way.flags && !way.prefix && !way.alternative_name)
      .some((way) => parseFloat(way.version_added.replace("≤", "")) <= parseFloat(version));
  return targets.filter((target) => !has(target)).map((target) => target.join(" "));
}

const members = Object.entries(api).flatMap(([owner, features]) =>
  Object.entries(features)
    .filter(([name]) => name !== "__compat")
    .map(([name, feature]) => ({ owner, name, lacks: lacking(feature) })),
);
const old = new Set(members.filter(({ lacks }) => !lacks.length).map(({ name }) => name));

const restrictions = members.flatMap(({ owner, name, lacks }) => {
  if (!lacks.length) return [];
  const message = `Not in ${lacks.join(", ")}.`;
  if (name.endsWith("_static")) {
    return { object: owner, property: name.replace("_static", ""), message };
  }
  // The linter knows no types, so go by the name alone where it can hardly mean anything else.
  const telling = /^[a-z]+[A-Z]\w+$/.test(name) && !old.has(name);
  return telling && /^(HTML\w*)?Element$|^Document$/.test(owner) ? { property: name, message } : [];
});

// Several kinds of element can share a name, and ESLint takes each only once.
export default [...new Map(restrictions.map((r) => [`${r.object}.${r.property}`, r])).values()];
