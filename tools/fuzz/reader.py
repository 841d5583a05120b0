"""Fuzzes the word-list reader. After `pip install atheris`:

python -m tools.fuzz.reader -max_total_time=180 -max_len=200 -len_control=0
"""

import sys
import time
import zipfile
from contextlib import suppress
from io import BytesIO

import atheris
from openpyxl import Workbook

with atheris.instrument_imports(include=["fourleaf"]):
    from fourleaf import decks
    from fourleaf.decks.internal import File, overview, write
    from fourleaf.rules import Refusal

_STRETCHED = 30_000  # bytes: enough to show a cost that grows with the square
_SLOW = 1.5  # seconds of CPU, with the instruments on
# Coverage can't see into a regular expression, so high bytes stand for what the patterns seek.
_TOKENS = [
    *"word Keywords name id list sep= ``` // \u0301\u0316 \ufdfa \u200d • « » ， é".split(),
    *("word (", "1. ", "- ", "[x] ", '["', '","', '"]', '{"words":', "\n", "  ", ": ", "\\ud800"),
    *(" - ", " = ", ", ", "\t", "猫", "Total", "Week 3", "|-|\n", "#separator:tab\n", "&#", "<b"),
    *("const a = [", "words: |\n  ", "words:\n- ", "---\n", "/*", "...", "#tags column:1\n"),
]


def _workbook_parts() -> dict[str, bytes]:
    book, file = Workbook(), BytesIO()
    for row in (["Word", "No"], ["apple", 1], ["pear", 2.5]):
        book.worksheets[0].append(row)
    book.save(file)
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


_PARTS = _workbook_parts()


def _in_workbook(text: bytes, which: int, where: int) -> bytes:
    chosen, file = list(_PARTS)[which % len(_PARTS)], BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, part in _PARTS.items():
            at = len(part) * where // 256
            archive.writestr(name, part[:at] + text + part[at:] if name == chosen else part)
    return file.getvalue()


def _spelled(data: bytes) -> bytes:
    return "".join(chr(b) if b < 128 else _TOKENS[b % len(_TOKENS)] for b in data).encode()


def check(data: bytes) -> None:
    if len(data) < 4:
        return
    kind, start, length, body = data[0], data[1] % len(data), data[2] % 8 + 1, data[3:]
    head, run, tail = map(_spelled, (body[:start], body[start:][:length], body[start:][length:]))
    if kind < 40:
        file = body
    elif kind < 60:
        file = head + run * (_STRETCHED // (len(run) or 1)) + tail
    elif kind < 70:
        file = _in_workbook(_spelled(body), data[2], data[1])
    else:
        file = _spelled(body)
    began = time.process_time()
    words: tuple[str, ...] = ()
    with suppress(Refusal):
        overview(File(file))
        found = decks.read(file)
        assert all(remark.sentence() for remark in found.remarks)
        words = found.words
    # Outside `suppress`, as a download must never be refused.
    assert decks.read(write(words)).words == words, f"not read back: {words!r}"
    assert time.process_time() - began < _SLOW, f"slow: {head!r}, many {run!r}, {tail!r}"


if __name__ == "__main__":
    decks.read(b"caf\xe9")  # loads the models of encodings, which would count as slow
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
