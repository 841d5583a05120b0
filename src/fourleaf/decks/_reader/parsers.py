"""JSON, YAML and the arrays in a program, as lists, dicts and text. Nothing in them is run."""

import json
import re
from typing import Any

from fourleaf.decks._reader.cells import Remark, limit_cells
from fourleaf.rules import Refusal

DEEPEST = 12

_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
# A string, a key without quotation marks, or what JSON has no place for.
_SOURCE = re.compile(
    rf"""({_STRING}|'(?:[^'\\\n]|\\.)*+'?|`[^`\\\n$]*+`)|\b(\w++)(?= *+:)"""
    r"|(?://|#).*+|/\*(?s:.*?)(?:\*/|\Z)|\.\.\.\w++,?"
)
_JSON = re.compile(r'\s*+(\{|\[\s*+(["\[{]|\]\s*+\Z|-?\d+\s*,))')  # but not "[ ] apple"
_SCRIPT = re.compile(
    r"(?m)^(export )?((const|let|var) \w.{0,80}=|default )"
    r"|^[\w.: \[\]]{1,60}+= ?[\w.]{0,20}+\(?[\[{]\s*+[\"'\[{#/]"
)
_ASSIGNED = re.compile(r'\b(\w++)(?:"?(?::.{0,40}?)? *+=|(?<=default))\s*+[\w. (]{0,20}(?=[\[{])')
_KEY = r"[\w\"'][\w\"' &-]{0,60}+:"
_YAML = re.compile(  # a block, an array (but not a sound), a record, or keys within a key
    rf"(?m)^ *+({_KEY} ++([|>][-+]?$|\[[^\]\n]*+$|\[[^\],\n]*+,)|words: \[|- \{{"
    rf"|- (word|text): |(- {_KEY} .*+|(- )?{_KEY} *+)\n ++{_KEY})"
)
# A list under a label is YAML too, unless it has what somebody would type and YAML misread.
_YAML_LIST = re.compile(rf"(?m)^{_KEY} *+\n(?: *+(?:#.*+)?\n){{0,9}} *+- |\A---\n- ")
_TYPED = re.compile(r"(?m)^ *+- (.*([,;]|: | [-–=(])|[\[*#]|\d+[.)] )")


def parsed(text: str, remarks: list[Remark]) -> object:
    """None if the text is in none of these formats."""
    source = re.sub(rf"({_STRING})|,(?=\s*+[\]}}])", r"\1", _SOURCE.sub(_as_json, text))
    if _JSON.match(source):
        # Several values, as in JSON Lines, are a list.
        source = "[" + re.sub(r"(?<=[\]}]) *+\n(?=\n*+[\[{])", ",\n", source.rstrip("; \n")) + "]"
        values, end = _from_json(source, 0)
        if end < len(source):
            raise Refusal("bad_json", line=source.count("\n", 0, end) + 1)
        return values[0] if len(values) == 1 else values
    if _SCRIPT.search(text):
        return _from_script(source, remarks)
    if (surely := _YAML.search(text)) or (_YAML_LIST.search(text) and not _TYPED.search(text)):
        return _from_yaml(text, bool(surely))
    return None


def _as_json(found: re.Match[str]) -> str:
    """A piece of JavaScript or Python, respelled as JSON on the same lines."""
    string, key = found.groups()
    if string and string[0] != '"' and string[-1] == string[0]:
        swapped = {"\\'": "'", '"': '\\"'}
        return '"' + re.sub(r'\\.|"', lambda m: swapped.get(m[0], m[0]), string[1:-1]) + '"'
    return string or (f'"{key}"' if key else "\n" * found[0].count("\n"))


def _from_json(text: str, start: int) -> tuple[Any, int]:
    """The value that starts here, and where it ends."""
    try:
        return json.JSONDecoder(parse_int=str, parse_float=str).raw_decode(text, start)
    except json.JSONDecodeError as error:
        raise Refusal("bad_json", line=error.lineno) from None
    except RecursionError:
        raise Refusal("json_shape") from None


def _from_script(text: str, remarks: list[Remark]) -> object:
    """Each array or object that is given a name, by that name."""
    found: dict[str, object] = {}
    for count, named in enumerate(list(_ASSIGNED.finditer(text))[:200], 1):
        name = f"{named[1]} {count}" if named[1] in found else named[1]
        try:
            found[name] = _from_json(text, named.end())[0]
        except Refusal as refusal:
            remarks.append(Remark("code", {"line": 1, **refusal.details}))
    if not found:
        raise Refusal("bad_script")
    return found


def _from_yaml(text: str, surely: bool) -> object:
    """With every value as text, so that NO is a word, and tags do nothing."""
    import yaml  # seldom needed

    loader, depth = getattr(yaml, "CBaseLoader", yaml.BaseLoader), 0
    try:
        # Deep nesting would crash libyaml, and aliases can make a small file vast.
        for count, event in enumerate(yaml.parse(text, loader)):
            limit_cells(count // 3)
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > DEEPEST or isinstance(event, yaml.AliasEvent):
                raise Refusal("bad_yaml", line=getattr(event.start_mark, "line", 0) + 1)
        documents = list(yaml.load_all(text, loader))
    except yaml.YAMLError as error:
        if not surely:
            return None
        mark = getattr(error, "problem_mark", None)
        raise Refusal("bad_yaml", line=mark.line + 1 if mark else 1) from None
    return documents[0] if len(documents) == 1 else documents
