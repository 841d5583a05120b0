"""A JSON array of words, or of cards of words."""

import json
import re
from collections.abc import Iterator

from fourleaf.decks._reader.cells import MAX_CELLS, MAX_WORDS, Cell, plain
from fourleaf.rules import Refusal

_WORD_KEYS = ("word", "words", "keyword", "keywords")
_DEEPEST = 4


def is_json(text: str) -> bool:
    """Not "[ ] apple" or "[Animals]", which are lists of another kind."""
    text = _uncommented(text)
    return bool(re.match(r"""\s*(\{|\[\s*(["'\[{]|\]\s*\Z|-?\d+\s*,))""", text))


def _uncommented(text: str) -> str:
    return re.sub(r"(?m)^[ \t]*+(//|#).*", "", text)


def cells(text: str) -> list[Cell]:
    text = _uncommented(text)
    try:
        value = json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise Refusal("bad_json", line=error.lineno) from None
    except RecursionError:
        raise Refusal("json_shape") from None
    found: list[Cell] = []
    line, position = 1, 0
    for word in _words(value, 0):
        if len(found) > MAX_CELLS:
            raise Refusal("too_many_words", limit=MAX_WORDS)
        # The parser keeps no positions, so look for each word after the last.
        forms = {json.dumps(word, ensure_ascii=False), json.dumps(word), word}
        places = [at for form in forms if (at := text.find(form, position, position + 2000)) >= 0]
        if places:
            line += text.count("\n", position, min(places))
            position = min(places) + len(word)
        if re.search("[\ud800-\udfff]", word):
            raise Refusal("bad_encoding", line=line)
        found.append(Cell(plain(word), line, quoted=True))
    return found


def _words(value: object, depth: int) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list) and depth < _DEEPEST:
        for item in value:
            yield from _words(item, depth + 1)
    elif isinstance(value, dict) and depth < _DEEPEST:
        named = [item for key, item in value.items() if key.casefold() in _WORD_KEYS]
        chosen = named or [item for item in value.values() if isinstance(item, list)]
        if len(chosen) != 1:
            raise Refusal("json_shape")
        yield from _words(chosen[0], depth + 1)
    elif value is not None:
        raise Refusal("json_shape")
