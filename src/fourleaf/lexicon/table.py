"""A gzipped, sorted file of tab-separated rows, searched where it lies."""

import gzip
from collections.abc import Iterable, Sequence
from importlib.resources import files
from pathlib import Path


def data_file(name: str) -> bytes | None:
    path = files("fourleaf.lexicon") / "data" / name
    return gzip.decompress(path.read_bytes()) if path.is_file() else None


class Table:
    """One bytes object takes a tenth of the memory that a dict of its rows would."""

    def __init__(self, rows: bytes) -> None:
        self.rows = rows

    def get(self, key: str) -> list[str] | None:
        rows, wanted = self.rows, key.encode("utf-8", "replace") + b"\t"
        low, high = 0, len(rows)
        while low < high:
            start = rows.rfind(b"\n", 0, (low + high) // 2) + 1
            end = rows.index(b"\n", start)
            row = rows[start:end]
            if row.startswith(wanted):
                return row[len(wanted) :].decode().split("\t")
            if row < wanted:
                low = end + 1
            else:
                high = start
        return None


def write_table(path: Path, rows: Iterable[Sequence[str]]) -> None:
    """The same rows always give the same bytes."""
    lines = sorted(f"{key}\t{_cells(cells)}\n".encode() for key, *cells in rows)
    path.write_bytes(gzip.compress(b"".join(lines), mtime=0))


def _cells(cells: Sequence[str]) -> str:
    return "\t".join(cells).rstrip("\t")
