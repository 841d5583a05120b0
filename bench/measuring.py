"""What the benchmarks share."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
# The outside test sets are not the project's to ship. docs/bots.md and docs/referee.md list them.
OUTSIDE = Path(os.environ.get("FOURLEAF_SHARED", ROOT.parent / "shared"))


def parser(module: str, description: str | None) -> argparse.ArgumentParser:
    """The command line of a benchmark that reads outside test sets."""
    made = argparse.ArgumentParser(prog=f"python -m {module}", description=description)
    made.add_argument(
        "--data",
        type=_folder,
        default=OUTSIDE,
        metavar="FOLDER",
        help="where the outside test sets are (default: $FOURLEAF_SHARED, or else ../shared)",
    )
    return made


def _folder(text: str) -> Path:
    if not Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"{text} is not a folder")
    return Path(text)


def outside_lines(folder: Path, name: str) -> list[str]:
    """The lines of an outside test set. If it is absent there are none, and this says so."""
    if not (folder / name).is_file():
        print(f"skipped: {name} is not in {folder}")
        return []
    return [line for line in (folder / name).read_text("utf-8").splitlines() if line.strip()]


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
