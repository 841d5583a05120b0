"""Joins the client's modules into two scripts, so that a first visit is a few requests, not 90.

It understands only the house style: named imports, import("./x.js"), and exported declarations.
Anything else is an error at the start, which the tests would meet.
"""

import re
from collections.abc import Iterable, Mapping
from graphlib import TopologicalSorter
from posixpath import dirname, join, normpath

_COMMENT = re.compile(r"/\*\*.*?\*/|^ *//[^\n]*", re.DOTALL | re.MULTILINE)
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\.[^"]+)";', re.MULTILINE)
_LATE_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
_EXPORT = re.compile(r"^export ((?:async )?function|const|class) (\w+)", re.MULTILINE)
_LEFT_OVER = re.compile(r"^export\b|^import\b|\bimport[.(]", re.MULTILINE)
_LOADER = """
const loaded = {};
const load = (name) => loaded[name] || (loaded[name] = modules[name]());
const rest = document.currentScript.src.replace("main.js", "rest.js");
let restArrived;
const fetchRest = (arrived) => {
  window.addModules = (make) => (Object.assign(modules, make(load, later)), arrived());
  const script = Object.assign(document.createElement("script"), { src: rest });
  script.onerror = () => setTimeout(fetchRest, 1000, arrived);
  document.head.append(script);
};
const later = (name) =>
  (restArrived || (restArrived = new Promise(fetchRest))).then(() => load(name));
if (!("unsupported" in document.documentElement.dataset)) load("main.js");
"""


def bundle(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """main.js, with all that it imports outright; and rest.js, fetched at its first import()."""
    modules: dict[str, str] = {}
    needs: dict[str, list[str]] = {}
    wanted, first = ["main.js"], ["main.js"]
    for name in wanted:
        modules[name], needs[name], later = _as_function(name, sources[name].decode())
        wanted += [other for other in dict.fromkeys(needs[name] + later) if other not in wanted]
    TopologicalSorter(needs).prepare()  # modules that need each other could not be loaded
    for name in first:
        first += [other for other in needs[name] if other not in first]

    def table(names: Iterable[str]) -> str:
        return "{\n" + ",\n".join(f'"{name}"() {{\n{modules[name]}\n}}' for name in names) + "\n}"

    rest = table(name for name in modules if name not in first)
    return {
        "main.js": f'"use strict";\n{{\nconst modules = {table(first)};{_LOADER}}}\n'.encode(),
        "rest.js": f'"use strict";\naddModules((load, later) => ({rest}));\n'.encode(),
    }


def _as_function(name: str, source: str) -> tuple[str, list[str], list[str]]:
    """Its body, the modules that it needs at once, and those that it loads later."""
    needs: list[str] = []
    later: list[str] = []

    def named(relative: str, into: list[str]) -> str:
        into.append(normpath(join(dirname(name), relative)))
        return f'("{into[-1]}")'

    code = _COMMENT.sub("", source)
    code = _IMPORT.sub(
        lambda m: f"const {m[1].replace(' as ', ': ')} = load{named(m[2], needs)};", code
    )
    code = _LATE_IMPORT.sub(lambda m: f"later{named(m[1], later)}", code)
    exported = ", ".join(found[2] for found in _EXPORT.finditer(code))
    code = _EXPORT.sub(r"\1 \2", code)
    if odd := _LEFT_OVER.search(code):
        raise ValueError(f"{name} has a kind of {odd[0]} that can't be bundled")
    lines = filter(None, map(str.strip, code.splitlines()))
    return "\n".join([*lines, f"return {{{exported}}};"]), needs, later
