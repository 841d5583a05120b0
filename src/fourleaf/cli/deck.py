"""`fourleaf deck`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from fourleaf import decks
from fourleaf.cli.failure import Failure
from fourleaf.decks.internal import MAX_BYTES


def register(add: Callable[..., ArgumentParser]) -> None:
    actions = add("deck", help="look at a deck").add_subparsers(metavar="ACTION", required=True)
    words = actions.add_parser("words", help="print a deck's words, one a line")
    words.add_argument("deck", metavar="NAME_OR_FILE", help="- reads standard input")
    words.set_defaults(run=_words)


def load_words(name_or_file: str) -> Sequence[str]:
    """A built-in deck, or else a file, whose remarks go to standard error."""
    if name_or_file in decks.builtin_names():
        return decks.builtin(name_or_file)
    try:
        with sys.stdin.buffer if name_or_file == "-" else Path(name_or_file).open("rb") as file:
            found = decks.read(file.read(MAX_BYTES + 1))
    except FileNotFoundError:
        names = ", ".join(decks.builtin_names())
        raise Failure(
            f"there is no file {name_or_file!r}, and the built-in decks are: {names}."
        ) from None
    except OSError as error:
        raise Failure(f"can't read {name_or_file!r}: {error.strerror}.") from None
    for remark in found.remarks:
        print(remark.sentence(), file=sys.stderr)
    return found.words


def _words(args: Namespace) -> int:
    words = load_words(args.deck)
    if not words:
        print("There are no words in that list.", file=sys.stderr)
    # UTF-8 whatever the terminal's encoding, since the words may be in any script.
    sys.stdout.buffer.write("".join(f"{word}\n" for word in words).encode())
    return 0
