"""The packs in a JSON, YAML or JavaScript file: its lists of words, and its lists of records."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeAlias

from fourleaf.decks._reader import names
from fourleaf.decks._reader.cells import MAX_CELLS, MAX_PACKS, MAX_WORDS, Cell, Pack, Row
from fourleaf.decks._reader.names import Promise, promise, says
from fourleaf.rules import Refusal

Tree: TypeAlias = "Cell | list[Tree] | dict[str, Tree] | None"
Record: TypeAlias = "dict[str, Tree]"

DEEPEST = 12
_FEWEST_PAIRS = 3  # with fewer, {"a": 1} is a setting rather than a word and its count


def packs(tree: Tree) -> list[Pack]:
    if sum(1 for _ in _leaves(tree)) > MAX_CELLS:
        raise Refusal("too_many_words", limit=MAX_WORDS)
    found = [pack for pack in _packs(tree, ()) if pack.rows]
    if not found and isinstance(tree, dict):
        found = _pairs(tree)
        if not found and any(_leaves(tree)):
            raise Refusal("json_shape")
    return found


def _leaves(tree: Tree) -> Iterator[Cell]:
    if isinstance(tree, Cell):
        if tree.text:
            yield tree
    elif tree:
        for branch in tree.values() if isinstance(tree, dict) else tree:
            yield from _leaves(branch)


def _packs(tree: Tree, path: tuple[str, ...]) -> list[Pack]:
    name = " / ".join(part[:60] for part in path[-2:])
    if isinstance(tree, dict):
        return _within(tree, path)
    if not isinstance(tree, list):
        return []
    records = [item for item in tree if isinstance(item, dict)]
    if not records:
        return [Pack(name, _rows(tree), exact=True)]
    if len(tree) <= MAX_PACKS and all(map(_is_pack, records)):
        found = [pack for record in records for pack in _within(record, ())]
    else:
        found = [_table(name, records)]
    return [*found, Pack(name, _rows([i for i in tree if not isinstance(i, dict)]), exact=True)]


def _within(record: Record, path: tuple[str, ...]) -> list[Pack]:
    branches = {key: value for key, value in record.items() if isinstance(value, list | dict)}
    inner = [value for value in branches.values() if isinstance(value, dict)]
    if len(inner) == len(record) > 1 and not any(map(_holds_a_list, inner)):
        # Records by their id, or by their word.
        keyed = zip(record, inner, strict=True)
        return [_table(" / ".join(path[-2:]), [{"key": _key(k, r), **r} for k, r in keyed])]
    title = _title(record)
    path = (title,) if title else path
    marked = [key for key in branches if says(names.WORD, key) and branches[key]]
    found = []
    for key, branch in branches.items():
        alone = bool(path) and (key in marked or len(branches) == 1)
        within = _packs(branch, path if alone else (*path, key))
        if key in marked and isinstance(branch, dict) and not within:
            within = _pairs(branch)
        found += [replace(p, aside=True) if marked and key not in marked else p for p in within]
    return found


def _title(record: Record) -> str:
    for key, value in record.items():
        titles = says(names.NAME, key) or key.casefold() in ("category", "pack", "theme", "topic")
        if titles and isinstance(value, Cell):
            return value.text
    return ""


def _holds_a_list(record: Record) -> bool:
    """Of words or of packs. A word's own tags and synonyms don't count."""
    return any(
        (isinstance(value, list) and promise(key) != Promise.NONE)
        or (isinstance(value, dict) and _holds_a_list(value))
        for key, value in record.items()
    )


def _is_pack(record: Record) -> bool:
    scalars = [key for key, value in record.items() if isinstance(value, Cell)]
    if any(promise(key) >= Promise.LIKELY or key == "text" for key in scalars):
        return False
    nested = any(
        isinstance(v, list) and any(isinstance(i, dict) for i in v) for v in record.values()
    )
    named_by_key = len(record) == 1 and not any(says(names.WORD, key) for key in record)
    return _holds_a_list(record) and (nested or named_by_key or bool(_title(record)))


def _rows(items: list[Tree]) -> list[Row]:
    """An inner list is a card or a table's row, if they are all as long."""
    lengths = {len(item) if isinstance(item, list) else 0 for item in items}
    flat = all(isinstance(i, list) and all(isinstance(c, Cell | None) for c in i) for i in items)
    if len(items) > 1 and len(lengths) == 1 and flat:
        rows = (
            [c._replace(column=at) for at, c in enumerate(item) if isinstance(c, Cell) and c.text]
            for item in items
            if isinstance(item, list)
        )
        return [row for row in rows if row]
    return [[cell] for cell in _leaves(items)]


def _table(name: str, records: list[Record]) -> Pack:
    columns: dict[str, int] = {}
    rows = []
    for record in records:
        row = [
            cell._replace(column=columns.setdefault(key, len(columns)))
            for key, value in _fields(record, "")
            for cell in _leaves(value)
        ]
        rows += [row] if row else []
    if not rows:
        return Pack(name, [])
    header = [Cell(key or "-", rows[0][0].line, at) for key, at in columns.items()]
    return Pack(name, [header, *rows], headed=True, exact=True)


def _fields(record: Record, prefix: str) -> Iterator[tuple[str, Tree]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _fields(value, f"{key[:60]}_")
        else:
            yield prefix + key, value


def _key(key: str, value: Tree) -> Cell:
    first = next(_leaves(value), None)
    return Cell(key, first.line if first else 1, quoted=True)


def _pairs(record: Record) -> list[Pack]:
    """Each word with its translation or its count, or each number with its word."""
    if len(record) < _FEWEST_PAIRS or any(promise(key) == Promise.SURE for key in record):
        return []
    if 2 * sum(promise(key) != Promise.UNKNOWN for key in record) > len(record):
        return []
    keys = [_key(key, value) for key, value in record.items()]
    numbered = all(any(map(str.isdigit, key)) for key in record)
    heading = "id" if numbered else "word"
    pairs = zip(keys, record.values(), strict=True)
    return [_table("", [{heading: key, "value": value} for key, value in pairs])]
