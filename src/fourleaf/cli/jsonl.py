"""The --jsonl form of a command: one JSON object in, one line out."""

import sys
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from typing import TypeVar

import msgspec

from fourleaf.languages import say
from fourleaf.rules import Refusal

MAX_LINE = 64 * 1024

T = TypeVar("T")


def answer_lines(kind: type[T], answer: Callable[[T], object]) -> None:
    """A bad line gets an error in its place, and the rest go on."""
    for line in _lines():
        try:
            result = answer(decode(line, kind))
        except Refusal as refusal:
            message = say(f"error.{refusal.code}", refusal.details)
            result = {"error": refusal.code, "message": message}
        sys.stdout.buffer.write(msgspec.json.encode(result) + b"\n")
        sys.stdout.buffer.flush()  # the caller may be waiting for this before it sends the next


def _lines() -> Iterator[bytes]:
    """Of a line that is too long, only enough is kept to show that it is."""
    while line := sys.stdin.buffer.readline(MAX_LINE + 1):
        last = line
        while len(last) > MAX_LINE and not last.endswith(b"\n"):
            last = sys.stdin.buffer.readline(MAX_LINE + 1)
        yield line


def decode(line: bytes, kind: type[T]) -> T:
    if len(line) > MAX_LINE:
        raise Refusal("too_large", limit=MAX_LINE)
    line = line.removeprefix(BOM_UTF8)
    try:
        return msgspec.json.decode(line, type=kind)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal(
            "malformed", why=str(error) if line.strip() else "the line is empty"
        ) from None
