"""`fourleaf suggest`."""

import sys
from argparse import ArgumentParser, Namespace
from typing import Annotated

from msgspec import Meta, Struct

from fourleaf.bots import suggest
from fourleaf.bots.internal import knows
from fourleaf.cli.jsonl import answer_lines
from fourleaf.cli.referee import Keyword
from fourleaf.languages import WITH_BOTS

MAX_COUNT = 100


class _Question(Struct):
    pair: tuple[Keyword, Keyword]
    avoid: Annotated[tuple[Keyword, ...], Meta(max_length=40)] = ()


def add_arguments(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [options] (WORD WORD | --jsonl)"
    parser.add_argument("words", nargs="*", metavar="WORD WORD")
    parser.add_argument("--jsonl", action="store_true", help="answer JSON lines on standard input")
    parser.add_argument(
        "--avoid", action="append", default=[], metavar="WORD", help="steer clear of this word"
    )
    parser.add_argument("--count", type=int, default=10, help="how many clues (default: 10)")
    add_language(parser)


def add_language(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--lang", choices=WITH_BOTS, default="en", help="of the words (default: en)"
    )


def run(args: Namespace) -> None:
    if len(args.words) != (0 if args.jsonl else 2) or not all(map(str.strip, args.words)):
        args.parser.error("give two keywords, or --jsonl")
    if not 1 <= args.count <= MAX_COUNT:
        args.parser.error(f"--count is a number from 1 to {MAX_COUNT}")

    def answer(asked: _Question) -> dict[str, list[str]]:
        avoid = [*asked.avoid, *args.avoid]
        return {"clues": suggest(asked.pair, avoid, count=args.count, lang=args.lang)}

    if args.jsonl:
        answer_lines(_Question, answer)
        return
    for word in args.words:
        if not knows(word, lang=args.lang):
            print(f"fourleaf: the bots don't know {word.upper()}", file=sys.stderr)
    print(*suggest(args.words, args.avoid, count=args.count, lang=args.lang), sep="\n")
