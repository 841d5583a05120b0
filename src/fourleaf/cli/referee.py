"""`fourleaf referee`."""

from argparse import ArgumentParser, Namespace
from typing import Annotated, get_args

from msgspec import Meta, Struct

from fourleaf.cli.jsonl import answer_lines
from fourleaf.referee import Strictness, rule

Keyword = Annotated[str, Meta(pattern=r"\S", max_length=100)]


class _Question(Struct):
    clue: str
    pair: tuple[Keyword, Keyword]
    others: Annotated[tuple[Keyword, ...], Meta(max_length=6)] = ()


def add_arguments(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [options] (CLUE WORD WORD | --jsonl)"
    parser.add_argument("words", nargs="*", metavar="CLUE WORD WORD")
    parser.add_argument(
        "--jsonl", action="store_true", help="rule on JSON lines from standard input"
    )
    parser.add_argument("--lang", default="en", help="the keywords' language (default: en)")
    parser.add_argument("--strictness", choices=get_args(Strictness), default="standard")


def run(args: Namespace) -> None:
    if len(args.words) != (0 if args.jsonl else 3):
        args.parser.error("give a clue and two keywords, or --jsonl")

    def answer(asked: _Question) -> dict[str, str | None]:
        ruling = rule(
            asked.clue, asked.pair, asked.others, strictness=args.strictness, lang=args.lang
        )
        return {"verdict": ruling.verdict, "reason": ruling.reason, "message": ruling.sentence()}

    if args.jsonl:
        answer_lines(_Question, answer)
        return
    clue, first, second = args.words
    print("{verdict}: {message}".format_map(answer(_Question(clue, (first, second)))))
