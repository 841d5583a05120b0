"""The bot that rebuilds a board from its cards and clues."""

from collections.abc import Sequence

from fourleaf.bots import _arguments, _layouts
from fourleaf.bots._reading import guessed_fits, guessed_ties
from fourleaf.bots._vocabulary import knows
from fourleaf.rules import MAX_DECOYS, Attempt, Layout, Refusal


def solve(
    cards: Sequence[Sequence[str]],
    clues: Sequence[str],
    first: Attempt | None = None,
    *,
    lang: str = "en",
) -> Layout:
    """The likeliest layout; after a `first` attempt, the one that should score the most."""
    lang = _arguments.language(lang)
    keywords = _arguments.keywords(cards, 5, 4 + MAX_DECOYS)
    if len(_arguments.words(clues, "clues")) != 4:
        raise Refusal("four_clues")
    if first is not None:
        _arguments.check_attempt(first, len(cards))
    fits = guessed_fits(keywords, clues, lang)
    return _layouts.best(fits) if first is None else _layouts.most_right(fits, first)


def find_pair(words: Sequence[str], clue: str, *, lang: str = "en") -> tuple[str, str] | None:
    """The two words that a clue points to most, in the order given. None for an unknown clue."""
    lang = _arguments.language(lang)
    if not knows(clue, lang=lang):
        return None
    tied = guessed_ties(words, [clue], lang)[:, 0]
    first, second = sorted((-tied).argsort(kind="stable")[:2])
    return words[first], words[second]
