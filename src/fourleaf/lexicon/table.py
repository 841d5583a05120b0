"""A gzipped, sorted file of tab-separated rows, searched where it lies."""

import gzip
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from importlib.resources import files
from pathlib import Path

_PAGE = 1024  # bytes


def data_file(name: str) -> bytes:
    """Empty if it has not been built."""
    path = files("fourleaf.lexicon") / "data" / name
    return gzip.decompress(path.read_bytes()) if path.is_file() else b""


class Table:
    """One bytes object takes a tenth of the memory that a dict of its rows would."""

    def __init__(self, rows: bytes) -> None:
        self._rows = rows
        # Like the word at the head of each page of a dictionary.
        self._starts = sorted({rows.rfind(b"\n", 0, at) + 1 for at in range(0, len(rows), _PAGE)})
        self._heads = [rows[at : rows.index(b"\t", at) + 1] for at in self._starts]
        self._starts.append(len(rows))

    def get(self, key: str) -> list[str] | None:
        rows, wanted = self._rows, key.encode("utf-8", "replace") + b"\t"
        if (page := bisect_right(self._heads, wanted) - 1) < 0:
            return None
        at, end = self._starts[page : page + 2]
        if self._heads[page] != wanted and not (at := rows.find(b"\n" + wanted, at, end) + 1):
            return None
        return rows[at + len(wanted) : rows.index(b"\n", at)].decode().split("\t")

    def keys_with(self, start: str) -> list[str]:
        """The keys of the rows in which a cell starts with this. It reads the whole table."""
        rows, wanted = self._rows, b"\t" + start.encode("utf-8", "replace")
        starts = (
            rows.rfind(b"\n", 0, at.start()) + 1 for at in re.finditer(re.escape(wanted), rows)
        )
        return [rows[at : rows.index(b"\t", at)].decode() for at in starts]

    def has_prefix(self, prefix: str) -> bool:
        """Whether any key starts with this."""
        wanted = prefix.encode("utf-8", "replace")
        page = bisect_left(self._heads, wanted)
        if page < len(self._heads) and self._heads[page].startswith(wanted):
            return True
        return page > 0 and self._rows.find(b"\n" + wanted, *self._starts[page - 1 : page + 1]) >= 0


def write_table(path: Path, rows: Iterable[Sequence[str]]) -> None:
    """The same rows always give the same bytes."""
    lines = sorted(f"{key}\t{_cells(cells)}\n".encode() for key, *cells in rows)
    path.write_bytes(gzip.compress(b"".join(lines), mtime=0))


def _cells(cells: Sequence[str]) -> str:
    return "\t".join(cells).rstrip("\t")
