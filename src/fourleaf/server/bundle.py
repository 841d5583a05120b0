"""Joins the client's modules into five scripts, so that a first visit is a few requests, not 90.

It understands only the house style: named imports, import("./x.js"), and exported declarations.
Anything else is an error at the start, which the tests would meet.
"""

import json
import re
from collections.abc import Iterable, Mapping
from graphlib import TopologicalSorter
from posixpath import dirname, join, normpath

_TOKEN = re.compile(
    r"""(?P<comment>//[^\n]*|/\*.*?\*/)|(?P<string>(["'])(?:\\.|(?!\3)[^\\\n])*\3)|["'`/{}]""", re.S
)
_TEMPLATE_PART = re.compile(r"[`}](?:\\.|\$(?!\{)|[^`\\$])*(?:`|\$\{)", re.S)
_PATTERN = re.compile(r"/(?:\\.|\[(?:\\.|[^]\\\n])*\]|[^/[\\\n])+/")
_DIVISION = re.compile(r"/=?(?=\s)")  # as Prettier writes it, so `) /a/` is refused
_VALUE_END = re.compile(r"[\w$)\]\x01](?<!\breturn)(?<!\btypeof)(?<!\bcase)\s*\Z")
# The rest are for code in which each literal is a number between \0 and \x01.
_LITERAL = re.compile(r"\0(\d+)\x01")
_IMPORT = re.compile(rf"^import (\{{[^}}]*\}}) from {_LITERAL.pattern};", re.M)
_LATE_IMPORT = re.compile(rf"(?<![\w$.])import\({_LITERAL.pattern}\)")
_EXPORT = re.compile(r"^export ((?:async )?function|const|class) ([\w$]+)", re.M)
_LEFT_OVER = re.compile(r"(?<![\w$.])(export|import)(?![\w$:])|^(?:const [^=]+= )?(await)\b", re.M)
_IN_A_ROOM = ("room/room.js", "room/menu.js", "frame/rules.js")  # all that a game needs, offline
_PAGES = re.compile(r"home/|solo/|.*pages?\.js")  # what a whole page starts from
_LOADER = """
const loaded = {}, arriving = {}, arrived = {}, main = document.currentScript.src;
const $load = (name) => loaded[name] || (loaded[name] = modules[name]());
window.addModules = (part, make) => (Object.assign(modules, make($load, $later)), arrived[part]());
const fetchPart = (part) => {
  const script = Object.assign(document.createElement("script"), { src: new URL(part, main) });
  script.onerror = () => setTimeout(fetchPart, 1000, part);
  document.head.append(script);
};
const arrival = (part) => arriving[part] || (arriving[part] = new Promise((done) => {
  arrived[part] = done;
  fetchPart(part);
}));
const $later = (name) => Promise.all(parts[name].map(arrival)).then(() => $load(name));
if (!("unsupported" in document.documentElement.dataset)) $load("main.js");
"""


def bundle(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """main.js has all that it imports outright. The others are fetched at an import().

    table.js is for a room's page, pages.js for the other pages, and boards.js has what both need.
    sheets.js has what only a button opens.
    """
    modules: dict[str, str] = {}
    needs: dict[str, list[str]] = {}
    wanted, late = ["main.js"], set[str]()
    for name in wanted:
        try:
            modules[name], needs[name], later = _as_function(name, sources[name].decode())
        except ValueError as odd:
            raise ValueError(f"{name} can't be bundled: it has {odd}") from None
        wanted += [other for other in dict.fromkeys(needs[name] + later) if other not in wanted]
        late.update(later)
    TopologicalSorter(needs).prepare()  # modules that need each other could not be loaded

    def with_needs(names: Iterable[str]) -> set[str]:
        found = list(names)
        for name in found:
            found += [other for other in needs[name] if other not in found]
        return set(found)

    def table(names: set[str]) -> str:
        return "{" + ",\n".join(f'"{n}"(){{{modules[n]}}}' for n in modules if n in names) + "}"

    first = with_needs(["main.js"])
    room = with_needs(late.intersection(_IN_A_ROOM)) - first
    pages = with_needs(filter(_PAGES.match, late)) - first
    scripts = {"boards.js": room & pages, "table.js": room - pages, "pages.js": pages - room}
    scripts["sheets.js"] = modules.keys() - first - room - pages
    parts = {
        n: [part for part, held in scripts.items() if held & with_needs([n])] for n in sorted(late)
    }
    main = f"{{const modules = {table(first)}, parts = {json.dumps(parts)};{_LOADER}}}"
    texts = {p: f'addModules("{p}", ($load, $later) => ({table(scripts[p])}));' for p in scripts}
    return {
        name: f'"use strict";\n{text}\n'.encode()
        for name, text in (texts | {"main.js": main}).items()
    }


def _as_function(name: str, source: str) -> tuple[str, list[str], list[str]]:
    """Its body, the modules that it needs at once, and those that it loads later."""
    needs: list[str] = []
    later: list[str] = []

    code, literals = _without_literals(source)

    def named(number: str, into: list[str]) -> str:
        if not (relative := re.fullmatch(r'"(\.[^"]+)"', literals[int(number)])):
            raise ValueError(f"an import of {literals[int(number)]}")
        into.append(normpath(join(dirname(name), relative[1])))
        literals[int(number)] = f'"{into[-1]}"'
        return f"(\0{number}\x01)"

    code = _IMPORT.sub(
        lambda m: f"const {m[1].replace(' as ', ': ')} = $load{named(m[2], needs)};", code
    )
    code = _LATE_IMPORT.sub(lambda m: f"$later{named(m[1], later)}", code)
    exports = list(_EXPORT.finditer(code))
    if any(found[1] == "const" and _declares_several(code, found.end()) for found in exports):
        raise ValueError("an export of several constants at once")
    code = _EXPORT.sub(r"\1 \2", code)
    if odd := _LEFT_OVER.search(code):
        raise ValueError(f"an unknown kind of {odd[1] or odd[2]}")
    lines = filter(None, map(str.strip, code.splitlines()))
    code = "\n".join([*lines, f"return {{{', '.join(found[2] for found in exports)}}};"])
    return _LITERAL.sub(lambda m: literals[int(m[1])], code), needs, later


def _without_literals(source: str) -> tuple[str, list[str]]:
    """The code with no comments and a number for each string or pattern, and those literals."""
    code, at = "", 0
    literals: list[str] = []
    in_template: list[bool] = []  # for each open brace, whether it is a template's ${
    while token := _TOKEN.search(source, at):
        code += source[at : token.start()]
        text, is_literal = token[0], bool(token["string"])
        if text == "{":
            in_template.append(False)
        elif text == "`" or (text == "}" and in_template and in_template.pop()):
            text, is_literal = _read(_TEMPLATE_PART, token), True
        elif text == "/":
            is_literal = not _VALUE_END.search(code[-200:])
            text = _read(_PATTERN if is_literal else _DIVISION, token)
        elif text in ("'", '"'):
            raise ValueError("a string that does not end")
        at = token.start() + len(text)
        if token["comment"]:
            code += "\n" if "\n" in text else " "
        elif not is_literal:
            code += text
        else:
            # A template's } and ${ stay in the code, so that its braces pair up.
            before, after = "}" * text.startswith("}"), "${" * text.endswith("${")
            code += f"{before}\0{len(literals)}\x01{after}"
            literals.append(text.removeprefix(before).removesuffix(after))
            if after:
                in_template.append(True)
    return code + source[at:], literals


def _read(kind: re.Pattern[str], token: re.Match[str]) -> str:
    if not (found := kind.match(token.string, token.start())):
        raise ValueError(f"a {token[0]} of unclear meaning")
    return found[0]


def _declares_several(code: str, start: int) -> bool:
    """Whether the statement has a comma outside all brackets."""
    depth = 0
    for mark in re.compile(r"[][(){},;]").finditer(code, start):
        depth += (mark[0] in "([{") - (mark[0] in ")]}")
        if depth == 0 and mark[0] in ",;":
            return mark[0] == ","
    return False
