"""The bot that rebuilds a board from its cards and clues."""

from collections.abc import Sequence

from fourleaf.bots import _arguments, _layouts
from fourleaf.bots._ties import fit, ties
from fourleaf.lexicon.meanings import Floats
from fourleaf.rules import MAX_DECOYS, Attempt, Layout, Refusal


def solve(
    cards: Sequence[Sequence[str]], clues: Sequence[str], first: Attempt | None = None
) -> Layout:
    """The likeliest layout; after a `first` attempt, the one that should score the most."""
    keywords = _arguments.keywords(cards, 5, 4 + MAX_DECOYS)
    if len(_arguments.words(clues, "clues")) != 4:
        raise Refusal("four_clues")
    if first is not None:
        _arguments.check_attempt(first, len(cards))
    layouts = _layouts.scores(pair_fits(ties(keywords, clues)), first)
    return _layouts.best(layouts) if first is None else _layouts.most_right(layouts)


def pair_fits(tied: Floats) -> Floats:
    """From ties by keyword and clue, to fits by clue and two keywords."""
    return fit(tied.T[:, :, None], tied.T[:, None])
