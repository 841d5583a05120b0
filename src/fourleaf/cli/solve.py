"""`fourleaf solve`."""

import sys
from argparse import ArgumentParser, Namespace

from msgspec import Struct

from fourleaf.bots import solve
from fourleaf.cli.jsonl import MAX_LINE, answer_lines, decode
from fourleaf.cli.referee import Keyword
from fourleaf.cli.suggest import add_language
from fourleaf.rules import Attempt, Layout, pairs, turned

_SLOTS = ("top left", "top right", "bottom right", "bottom left")
_EXAMPLE = '{"cards": [[4 words], ...], "clues": [4 clues]}'


class _Question(Struct):
    cards: list[tuple[Keyword, Keyword, Keyword, Keyword]]
    clues: list[str]
    first: Attempt | None = None


def add_arguments(parser: ArgumentParser) -> None:
    parser.description = f"Reads a board from standard input, as {_EXAMPLE}."
    parser.add_argument("--jsonl", action="store_true", help="answer a board a line, in JSON")
    add_language(parser)


def run(args: Namespace) -> None:
    if args.jsonl:
        answer_lines(_Question, lambda asked: {"layout": _solve(asked, args.lang)})
        return
    if sys.stdin.isatty():
        args.parser.error(f"send a board to standard input, as {_EXAMPLE}")
    asked = decode(sys.stdin.buffer.read(MAX_LINE + 1), _Question)
    layout = _solve(asked, args.lang)
    lying = [turned(asked.cards[placement.card], placement.turn) for placement in layout]
    for clue, (first, second) in zip(asked.clues, pairs(lying), strict=True):
        print(f"{clue}: {first.upper()} + {second.upper()}")
    for slot, placement in zip(_SLOTS, layout, strict=True):
        print(f"{slot}: card {placement.card}, turn {placement.turn}")


def _solve(asked: _Question, lang: str) -> Layout:
    return solve(asked.cards, asked.clues, asked.first, lang=lang)
