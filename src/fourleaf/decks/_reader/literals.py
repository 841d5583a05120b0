"""JSON, and the arrays in a JavaScript or Python file, as a tree. Nothing in them is run.

The json module can't say which line a word is on, and reads neither of the other two.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from fourleaf.decks._reader.cells import MAX_CELLS, MAX_WORDS, Cell, Remark, plain
from fourleaf.decks._reader.trees import DEEPEST, Tree
from fourleaf.rules import Refusal

_COMMENTS = r"(?:\s++|(?://|#)[^\n]*+|/\*(?s:.*?)(?:\*/|\Z))*+"
_TOKEN = re.compile(
    _COMMENTS
    + r"""("(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?|`(?:[^`\\]|\\.)*+`?|[\w$.+-]++|.|\Z)"""
)
_JSON = re.compile(
    _COMMENTS + r"""(\{|\[""" + _COMMENTS + r"""(["'\[{]|\]\s*\Z|-?\d+\s*,))""",
)
_SCRIPT = re.compile(
    r"^[ \t]*+(?:(?:export )?(?:const|let|var) [\w$]++[^=\n]{0,80}="
    r"|export default |import .{1,200} from ['\"]"
    r"|[\w$.]++(?:: ?[\w\[\], .]{1,40})? ?=\s{0,9}(?:[\w.]{1,20}\()?[\[{(]\s{0,80}[\"'\[{#/])",
    re.MULTILINE,
)
_ESCAPE = re.compile(r"\\(?:u([\da-fA-F]{4})|u\{(0?[\da-fA-F]{1,5})\}|x([\da-fA-F]{2})|(.))")
_WRAPPERS = ("new", "Set", "Object.freeze", "(")


def is_json(text: str) -> bool:
    """Not "[ ] apple" or "[Animals]", which are lists of another kind."""
    return bool(_JSON.match(text))


def is_script(text: str) -> bool:
    return bool(_SCRIPT.search(text))


def from_json(text: str) -> Tree:
    """Several values in a row, as in JSON Lines, are a list."""
    parser, values = _Parser(text), []
    while parser.token:
        if parser.token not in "[{":
            raise parser.fault()
        values.append(parser.value(0))
        parser.skip(",", ";")
    return values[0] if len(values) == 1 else values


def from_script(text: str, remarks: list[Remark]) -> Tree:
    """Each array or object that is given a name, by that name."""
    parser, name, named_at = _Parser(text), "", 0
    found: dict[str, Tree] = {}
    while parser.token:
        line, token = parser.line, parser.take()
        if token in ("const", "let", "var"):
            name, named_at = parser.token, line
        elif line != named_at:
            name, named_at = token, line
        if token not in ("=", "default"):
            continue
        bracketed = parser.token == "("
        while parser.token in _WRAPPERS:
            parser.take()
        if parser.token in ("[", "{") or (bracketed and parser.token[:1] in ("'", '"')):
            try:
                value = parser.value(0) if parser.token in "[{" else parser.items(")", 0)
                found[f"{name} {len(found) + 1}" if name in found else name] = value
            except Refusal as refusal:
                if refusal.code != "bad_json":
                    raise
                remarks.append(Remark("code", refusal.details))
    if not found:
        raise Refusal("bad_script")
    return found


class _Parser:
    def __init__(self, text: str) -> None:
        self.token, self.line = "", 1
        self._values = 0
        self._tokens = self._scan(text)
        self.take()

    def _scan(self, text: str) -> Iterator[str]:
        position = 0
        for match in _TOKEN.finditer(text):
            self.line += text.count("\n", position, match.start(1))
            position = match.start(1)
            yield match[1]

    def take(self) -> str:
        taken, self.token = self.token, next(self._tokens, "")
        return taken

    def skip(self, *tokens: str) -> bool:
        return self.token in tokens and bool(self.take())

    def fault(self) -> Refusal:
        return Refusal("bad_json", line=self.line)

    def value(self, depth: int) -> Tree:
        self._values += 1
        if self._values > 2 * MAX_CELLS:
            raise Refusal("too_many_words", limit=MAX_WORDS)
        if depth > DEEPEST:
            raise Refusal("json_shape")
        if self.skip("["):
            return self.items("]", depth)
        if self.skip("{"):
            return self._members(depth)
        line, token = self.line, self.token
        if token in ("null", "None", "undefined", "true", "false", "True", "False"):
            self.take()
            return None
        if re.fullmatch(r"-?\d[\d.eE+-]*", token):
            return Cell(self.take(), line)
        return Cell(self._string(), line, quoted=True)

    def items(self, end: str, depth: int) -> list[Tree]:
        items = []
        while not self.skip(end):
            if self.token.startswith("..."):  # another list, which is read where it is written
                self.take()
            else:
                items.append(self.value(depth + 1))
            if not self.skip(",") and self.token != end:
                raise self.fault()
        return items

    def _members(self, depth: int) -> dict[str, Tree]:
        members = {}
        while not self.skip("}"):
            key = self.take() if re.fullmatch(r"[\w$]+", self.token) else self._string()
            if not self.skip(":"):
                raise self.fault()
            members[key] = self.value(depth + 1)
            if not self.skip(",") and self.token != "}":
                raise self.fault()
        return members

    def _string(self) -> str:
        token = self.token
        if len(token) < 2 or token[0] not in "\"'`" or token[-1] != token[0]:
            raise self.fault()
        if token[0] == "`" and "${" in token:
            raise self.fault()
        text = _ESCAPE.sub(_unescaped, token[1:-1])
        with suppress(UnicodeDecodeError):
            whole = text.encode("utf-16", "surrogatepass").decode("utf-16")
            self.take()
            return plain(whole)
        raise Refusal("bad_encoding", line=self.line)


def _unescaped(escape: re.Match[str]) -> str:
    if code := escape[1] or escape[2] or escape[3]:
        return chr(int(code, 16))
    return " " if escape[4] in "nrtfb" else escape[4]
