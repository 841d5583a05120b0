"""`fourleaf deck`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from fourleaf import decks


def register(add: Callable[..., ArgumentParser]) -> None:
    actions = add("deck", help="look at a deck").add_subparsers(metavar="ACTION", required=True)
    words = actions.add_parser("words", help="print a deck's words, one a line")
    words.add_argument("deck", metavar="NAME")
    words.set_defaults(run=_words)


def _words(args: Namespace) -> int:
    print("\n".join(decks.builtin(args.deck)))
    return 0
