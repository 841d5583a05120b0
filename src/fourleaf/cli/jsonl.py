"""The --jsonl form of a command: one JSON object in, one line out."""

import sys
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


def _lines() -> Iterator[bytes | None]:
    """None stands for a line that is too long to keep."""
    while line := sys.stdin.buffer.readline(MAX_LINE + 1):
        too_long = len(line) > MAX_LINE
        while too_long and line and not line.endswith(b"\n"):
            line = sys.stdin.buffer.readline(MAX_LINE)
        yield None if too_long else line.removeprefix(b"\xef\xbb\xbf")


def decode(line: bytes | None, kind: type[T]) -> T:
    if line is None:
        raise Refusal("too_large", limit=MAX_LINE)
    try:
        return msgspec.json.decode(line, type=kind)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal(
            "malformed", why=str(error) if line.strip() else "the line is empty"
        ) from None
