"""The bot that rebuilds a board from its cards and clues."""

from collections.abc import Sequence

from fourleaf.bots import _arguments, _layouts
from fourleaf.bots._ties import fit, ties
from fourleaf.bots._vocabulary import knows
from fourleaf.lexicon.meanings import Floats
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
    layouts = _layouts.scores(pair_fits(ties(keywords, clues, lang=lang)), first)
    return _layouts.best(layouts) if first is None else _layouts.most_right(layouts)


def find_pair(words: Sequence[str], clue: str, *, lang: str = "en") -> tuple[str, str] | None:
    """The two words that a clue points to most, in the order given. None for an unknown clue."""
    lang, words = _arguments.language(lang), _arguments.words(words, "words")
    if len(words) < 2:
        raise ValueError("words must have 2 words or more")
    if not knows(clue, lang=lang):
        return None
    first, second = sorted((-ties(words, [clue], lang=lang)[:, 0]).argsort(kind="stable")[:2])
    return words[first], words[second]


def pair_fits(tied: Floats) -> Floats:
    """From ties by keyword and clue, to fits by clue and two keywords."""
    return fit(tied.T[:, :, None], tied.T[:, None])
