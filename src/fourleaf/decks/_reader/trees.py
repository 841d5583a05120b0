"""The packs in parsed JSON or YAML: its lists of words, and its lists of records."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from fourleaf.decks._reader import names
from fourleaf.decks._reader.cells import MAX_PACKS, Cell, Pack, Remark, limit_cells, plain, share
from fourleaf.decks._reader.names import Rank, rank
from fourleaf.decks._reader.parsers import DEEPEST
from fourleaf.decks._reader.text import is_spaced
from fourleaf.rules import Refusal

Record = dict[str, Any]


def packs(tree: object, text: str, remarks: list[Remark]) -> list[Pack]:
    limit_cells(len(leaves := list(_leaves(tree))))
    found = [pack for pack in _packs(tree, "", remarks) if pack.rows]
    if leaves and not found:
        raise Refusal("json_shape")
    # The parsers give no positions, so a word's line is the first that holds it, as it is spelled.
    pieces = (re.split(r"""[][{},:"']|- | #""", line) for line in text.split("\n"))
    lines = dict(reversed([(p.strip(), at) for at, line in enumerate(pieces, 1) for p in line]))

    def line_of(piece: str, otherwise: int) -> int:
        line: int = lines.get(piece) or lines.get(json.dumps(piece)[1:-1], otherwise)
        if re.search("[\ud800-\udfff]", piece):
            raise Refusal("bad_encoding", line=line)
        return line

    line = 1
    for pack in found:
        line_of(pack.name, line)
        for row in pack.rows:
            for at, cell in enumerate(row):
                line = line_of(cell.text, line)
                row[at] = cell._replace(line=line, quoted=True)
    return found


def _leaves(tree: object, path: str = "", depth: int = 0) -> Iterator[tuple[str, str]]:
    """Every text in a tree, after the keys that lead to it."""
    if depth > DEEPEST:
        raise Refusal("json_shape")
    if isinstance(tree, str) and (text := plain(tree)):
        yield path[1:], text
    for key, branch in tree.items() if isinstance(tree, dict) else ():
        yield from _leaves(branch, f"{path}_{key[:60]}", depth + 1)
    for branch in tree if isinstance(tree, list) else ():
        yield from _leaves(branch, path, depth + 1)


def _packs(tree: object, name: str, remarks: list[Remark]) -> Iterator[Pack]:
    if isinstance(tree, list):
        records = [item for item in tree if isinstance(item, dict)]
        if len(tree) <= MAX_PACKS and all(map(_is_pack, records)):
            yield from (pack for record in records for pack in _packs(record, "", remarks))
        else:
            yield _table(name, records)
        # Inner lists are cards, or a table's rows, if they are all as long.
        inner = [[text for _, text in _leaves(i)] for i in tree if not isinstance(i, dict)]
        if len(inner) < 2 or len(set(map(len, inner))) > 1:
            inner = [[text] for texts in inner for text in texts]
        rows = [[Cell(text, 0, at) for at, text in enumerate(row)] for row in inner if row]
        yield Pack(name, rows, exact=True)
    elif isinstance(tree, str):  # a YAML block of words
        if spaced := is_spaced(tree.splitlines(), fewest=3):
            remarks.append(Remark("spaces", {}))
        yield from _packs(re.split(r"\s" if spaced else "[,\n]", tree), name, remarks)
    elif isinstance(tree, dict) and (
        _holds_a_list(tree) or any(names.WORD(k) or isinstance(v, list) for k, v in tree.items())
    ):
        name, marked = _title(tree) or name, [key for key in tree if names.WORD(key) and tree[key]]
        keys = [key for key in tree if key in marked[:9] or isinstance(tree[key], list | dict)]
        for key in keys:
            path = f"{name.rpartition(' / ')[2]} / {key[:60]}".removeprefix(" / ")
            alone = name and (names.WORD(key) or len(keys) == 1)
            for pack in _packs(tree[key], name if alone else path, remarks):
                yield replace(pack, aside=True) if marked and not names.WORD(key) else pack
    elif isinstance(tree, dict) and len(tree) > 2 and share(map(names.is_heading, tree)) <= 0.5:
        # Each word with something about it, or each id with its word.
        yield _table(name, [{"key": key, "…": value} for key, value in tree.items()])


def _title(record: Record) -> str:
    return next((v[:60] for k, v in record.items() if isinstance(v, str) and names.TITLE(k)), "")


def _holds_a_list(record: Record) -> bool:
    """Whether it has a list of words or of packs. A word's own tags and synonyms don't count."""
    lists = (rank(key) != Rank.OTHER for key, value in record.items() if isinstance(value, list))
    return any(lists) or any(_holds_a_list(v) for v in record.values() if isinstance(v, dict))


def _is_pack(record: Record) -> bool:
    """Whether a record is a named list, rather than one word or one card."""
    worded = any(rank(key) >= Rank.TEXT for key, value in record.items() if isinstance(value, str))
    named = _title(record) or (len(record) == 1 and not any(map(names.WORD, record)))
    return bool(named) and not worded and _holds_a_list(record)


def _table(name: str, records: list[Record]) -> Pack:
    keys: dict[str, int] = {}
    rows = [
        [Cell(text, 0, keys.setdefault(key.removeprefix("…_"), len(keys))) for key, text in fields]
        for fields in map(_leaves, records)
    ]
    header = [Cell(key or "-", 0, at) for key, at in keys.items()]
    return Pack(name, [row for row in (header, *rows) if row], headed=True, exact=True)
