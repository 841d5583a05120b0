"""What the benchmarks share."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
# The outside test sets are not the project's to ship.
SHARED = Path(os.environ.get("FOURLEAF_SHARED", ROOT.parent / "shared"))


def shared(name: str) -> list[str] | None:
    """The lines of an outside test set. Says so if it is absent."""
    if not (SHARED / name).exists():
        print(f"skipped: {name} is not in ../shared or $FOURLEAF_SHARED")
        return None
    return (SHARED / name).read_text("utf-8").splitlines()


def peak_megabytes(code: str) -> float:
    """The most memory that a fresh Python holds while it runs this code."""
    report = "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    return int(subprocess.check_output([sys.executable, "-c", f"{code}\n{report}"])) / 1024


def print_table(rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *rest in rows:
        cells = (cell.rjust(width) for cell, width in zip(rest, widths[1:], strict=True))
        print(first.ljust(widths[0]), *cells, sep="   ")
    print()
