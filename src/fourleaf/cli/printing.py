"""`fourleaf print`."""

import os
import random
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from fourleaf import decks
from fourleaf.cli.deck import add_choices, load_words
from fourleaf.cli.failure import Failure
from fourleaf.decks.internal import deck_of, without
from fourleaf.kit import CLOVERS, WORDS_EACH, make_kit, players_for
from fourleaf.languages import LANGUAGES
from fourleaf.languages.by_letters import UNKNOWN
from fourleaf.lexicon.identifying import guess_language


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--deck", default="en", metavar="NAME_OR_FILE", help="the words (default: en)"
    )
    parser.add_argument(
        "-o", "--output", required=True, type=Path, metavar="FILE.pdf", help="where to write it"
    )
    parser.add_argument("--paper", choices=("a4", "letter"), default="a4", help="default: a4")
    parser.add_argument(
        "--lang", choices=LANGUAGES, help="of the rules (default: a built-in deck's, else en)"
    )
    parser.add_argument(
        "--mix", action="store_true", help="add words from a built-in deck until six can play"
    )
    add_choices(parser)


def run(args: Namespace) -> None:
    deck_lang = args.deck.partition("-")[0] if args.deck in decks.builtin_names() else "en"
    lang, words_lang = args.lang or deck_lang, args.words_lang or UNKNOWN
    words = load_words(args)
    deck = _filling(words, args.words_lang, lang) if args.mix else []
    pdf = make_kit(words, paper=args.paper, lang=lang, words_lang=words_lang, deck=deck)
    try:
        if args.output.resolve() == Path(args.deck).resolve() and args.output.exists():
            raise Failure(f"{args.output} is the word list. Give the kit another name.")
        _write(args.output, pdf)
    except OSError as error:
        raise Failure(f"can't write {args.output}: {error.strerror}.") from error
    if (players := players_for(len(words) + len(deck))) < CLOVERS:
        print(
            f"These {len(words)} words make cards for {players} of {CLOVERS} players. "
            "To fill up from a built-in deck, use --mix.",
            file=sys.stderr,
        )


def _filling(words: Sequence[str], words_lang: str | None, lang: str) -> list[str]:
    """Enough more words for every clover: in the list's language, or else in the rules'."""
    deck = without(deck_of(words_lang or guess_language(words)) or deck_of(lang), words)
    return random.sample(deck, max(0, CLOVERS * WORDS_EACH - len(words)))


def _write(path: Path, pdf: bytes) -> None:
    if path.exists() and not path.is_file():
        # A pipe or a device, such as /dev/stdout, must not be replaced by a file.
        path.write_bytes(pdf)
        return
    # Written aside first, so that a full disk leaves no half of a kit.
    path = path.resolve()
    draft = path.with_name(f".fourleaf-{os.getpid()}.part")
    try:
        draft.write_bytes(pdf)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
