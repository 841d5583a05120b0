"""YAML, as a tree. Every value stays text, so NO is a word, and tags and aliases do nothing."""

import re
from collections.abc import Iterator
from typing import Any

from fourleaf.decks._reader.cells import MAX_CELLS, MAX_WORDS, Cell, Remark, plain
from fourleaf.decks._reader.names import Promise, promise
from fourleaf.decks._reader.text import are_phrases
from fourleaf.decks._reader.trees import DEEPEST, Tree
from fourleaf.rules import Refusal

_KEY = r"[\w\"'][\w\"' &-]{0,60}+:"
_BLOCK = re.compile(rf"^ *+{_KEY} ++([|>][-+]?$|\[)", re.MULTILINE)
_RECORD = re.compile(rf"^ *+- ({_KEY}) .*+\n ++{_KEY}|^ *+- \{{|^ *+- (word|text): ", re.MULTILINE)
_NESTED = re.compile(rf"^ *+(- )?{_KEY} *+\n ++{_KEY}", re.MULTILINE)
_LIST = re.compile(rf"^{_KEY} *+\n(?: *+(?:#.*+)?\n){{0,9}} *+- ", re.MULTILINE)
_SETTING = re.compile(rf"^{_KEY} ++\S|\A---$", re.MULTILINE)
# What YAML would read in another way than somebody who typed a list under a label.
_TYPED = re.compile(r"^ *+- (.*[,;]|[\[*#]|\d+[.)] )", re.MULTILINE)


def is_yaml(text: str) -> bool:
    return bool(_BLOCK.search(text) or _RECORD.search(text) or _NESTED.search(text))


def may_be_yaml(text: str) -> bool:
    """A list under a label is YAML too, whether or not its writer knew."""
    if text.startswith("---\n- "):
        return True
    lists = len(_LIST.findall(text))
    return bool(lists and _SETTING.search(text)) or (lists > 1 and not _TYPED.search(text))


def from_yaml(text: str, remarks: list[Remark]) -> Tree:
    import yaml  # seldom needed

    try:
        events = _counted(yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))
        documents = [
            _tree(next(events), events, 0, "", remarks)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise Refusal("bad_yaml", line=mark.line + 1 if mark else 1) from None
    return documents[0] if len(documents) == 1 else documents


def _counted(events: Iterator[Any]) -> Iterator[Any]:
    for count, event in enumerate(events):
        if count > 3 * MAX_CELLS:
            raise Refusal("too_many_words", limit=MAX_WORDS)
        yield event


def _tree(event: Any, events: Iterator[Any], depth: int, key: str, remarks: list[Remark]) -> Tree:
    kind, line = type(event).__name__, event.start_mark.line + 1
    if depth > DEEPEST:
        raise Refusal("bad_yaml", line=line)
    if kind == "AliasEvent":
        remarks.append(Remark("code", {"line": line}))
        return None
    if kind == "ScalarEvent":
        if re.search("[\ud800-\udfff]", event.value):
            raise Refusal("bad_encoding", line=line)
        block = event.style in ("|", ">")
        named = promise(key)
        if (named == Promise.SURE and depth == 1) or (block and named > Promise.NONE):
            return _run_of_words(event.value, line + block, remarks)
        return Cell(plain(event.value), line, quoted=True)
    items: list[Tree] = []
    members: dict[str, Tree] = {}
    while not type(inner := next(events)).__name__.endswith("EndEvent"):
        item = _tree(inner, events, depth + 1, "", remarks)
        if kind == "SequenceStartEvent":
            items.append(item)
            continue
        name = item.text if isinstance(item, Cell) else ""
        value = _tree(next(events), events, depth + 1, name, remarks)
        members[f"{name} {len(members) + 1}" if name in members else name] = value
    return items if kind == "SequenceStartEvent" else members


def _run_of_words(text: str, start: int, remarks: list[Remark]) -> list[Tree]:
    lines = [line for line in text.split("\n") if line.strip()]
    several = sum(len(line.split()) > 2 for line in lines) > len(lines) / 2
    spaced = several and "," not in text and not are_phrases(lines)
    if spaced:
        remarks.append(Remark("spaces", {}))
    return [
        Cell(plain(word), line, quoted=True)
        for line, content in enumerate(text.split("\n"), start)
        for word in content.split(None if spaced else ",")
    ]
