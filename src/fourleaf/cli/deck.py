"""`fourleaf deck`."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path

from fourleaf import decks
from fourleaf.cli.failure import Failure
from fourleaf.decks.internal import MAX_BYTES
from fourleaf.languages import say
from fourleaf.rules import Refusal


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    words = actions.add_parser("words", help="print a deck's words, one a line")
    words.add_argument("deck", metavar="NAME_OR_FILE", help="- reads standard input")
    add_choices(words)


def add_choices(parser: ArgumentParser) -> None:
    """The flags that say how to read a file."""
    for flag, what in (("--column", "column"), ("--pack", "pack or sheet")):
        parser.add_argument(
            flag,
            action="append",
            default=[],
            metavar="NAME_OR_NUMBER",
            help=f"read only this {what}, counted from 1; can be repeated",
        )
    parser.add_argument(
        "--first-row", choices=("headings", "words"), help="what it holds (default: a guess)"
    )
    parser.add_argument(
        "--words-lang",
        metavar="TAG",
        help="the words' language, such as tr, for case (default: told from their letters)",
    )
    parser.add_argument(
        "--encoding",
        type=_encoding,
        metavar="NAME",
        help="a text file's encoding, such as windows-1251 (default: a guess)",
    )


def _encoding(name: str) -> str:
    try:
        b"word".decode(name, "replace")
    except (LookupError, ValueError):
        raise ArgumentTypeError(f"{name!r} is not an encoding. Try utf-8 or windows-1252") from None
    return name


def load_words(args: Namespace) -> Sequence[str]:
    """A built-in deck, or else a file, whose remarks go to standard error."""
    name_or_file: str = args.deck
    if name_or_file in decks.builtin_names():
        if args.column or args.pack or args.first_row or args.encoding:
            raise Failure(f"{name_or_file!r} is a built-in deck, and not a file to be read.")
        return decks.builtin(name_or_file)
    try:
        with sys.stdin.buffer if name_or_file == "-" else Path(name_or_file).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        names = ", ".join(decks.builtin_names())
        raise Failure(
            f"there is no file {name_or_file!r}, and the built-in decks are: {names}."
        ) from None
    except OSError as error:
        raise Failure(f"can't read {name_or_file!r}: {error.strerror}.") from None
    header = args.first_row == "headings" if args.first_row else None
    try:
        found = decks.read(
            data,
            columns=args.column,
            packs=args.pack,
            header=header,
            lang=args.words_lang,
            encoding=args.encoding,
        )
    except Refusal as refusal:
        if advice := _advice(refusal):
            raise Failure(f"{say(f'error.{refusal.code}', refusal.details)} {advice}") from None
        raise
    for remark in found.remarks:
        print(remark.sentence(), file=sys.stderr)
    if any(remark.code == "maybe_heading" for remark in found.remarks):
        print("To leave out a first row, use --first-row headings.", file=sys.stderr)
    return found.words


def _advice(refusal: Refusal) -> str:
    """The flag that could overcome a refusal, if there is one."""
    if refusal.code == "too_many_words" and "all" in refusal.details:
        return f"It has {refusal.details['all']}. To choose, use --pack NAME_OR_NUMBER."
    return "Or name its encoding with --encoding NAME." if refusal.code == "bad_encoding" else ""


def run(args: Namespace) -> None:
    words = load_words(args)
    if not words:
        print("There are no words in that list.", file=sys.stderr)
    # UTF-8 whatever the terminal's encoding, since the words may be in any script.
    sys.stdout.buffer.write("".join(f"{word}\n" for word in words).encode())
