"""A bot's liberty: laying out its sixteen words so that it has a good clue for every side."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from fourleaf.bots import _arguments
from fourleaf.bots._ties import likeness, prior, ties
from fourleaf.bots._writer import OUTWARD, allowed, clues_for, merits
from fourleaf.lexicon.meanings import Floats
from fourleaf.rules import Card, Clues

_SHORTLIST = 30  # of the 120 pairs, those whose best legal clue is looked for

Pair = tuple[int, int]


def arrange(sixteen_words: Sequence[str], *, lang: str = "en") -> tuple[tuple[Card, ...], Clues]:
    """Four cards as they lie, with the pairs that the bot can clue best, and their clues."""
    lang, words = _arguments.language(lang), _arguments.words(sixteen_words, "sixteen_words", 16)
    tied, plain = ties(words, lang=lang), likeness(words, lang)
    outward = [word for pair in _best_pairs(words, tied, plain, lang) for word in pair]
    placed = dict(zip((place for side in OUTWARD for place in side), outward, strict=True))
    inward = (word for word in range(16) if word not in outward)
    order = [placed[place] if place in placed else next(inward) for place in range(16)]
    laid = [words[word] for word in order]
    cards = tuple((laid[at], laid[at + 1], laid[at + 2], laid[at + 3]) for at in range(0, 16, 4))
    return cards, clues_for(laid, tied[order], plain[order], lang)


def _best_pairs(words: list[str], tied: Floats, plain: Floats, lang: str) -> tuple[Pair, ...]:
    """Four pairs with no word in common, by their clues' firmness and above all the weakest."""

    def firmness(pair: Pair) -> Floats:
        """Nothing is given for one strong tie."""
        firm: Floats = np.minimum(tied[pair[0]], tied[pair[1]]) + 0.15 * prior(lang)
        return firm

    def worth_of(pair: Pair) -> float:
        own = [words[i] for i in pair]
        others = [word for i, word in enumerate(words) if i not in pair]
        clue = next(allowed(merits(tied, plain, list(pair), lang), own, others, lang))
        rival = np.delete(tied[:, clue], pair).max() - tied[list(pair), clue].min()
        return float(firmness(pair)[clue] - max(rival + 1, 0) / 2)

    ranked = sorted(combinations(range(16), 2), key=lambda pair: -firmness(pair).max())
    # A few words may be in all of the best pairs, so add some that are sure not to overlap.
    apart: list[Pair] = []
    for pair in ranked:
        if all(word not in other for word in pair for other in apart):
            apart.append(pair)
    worth = {pair: worth_of(pair) for pair in dict.fromkeys(ranked[:_SHORTLIST] + apart[:4])}
    boards: list[tuple[Pair, ...]] = [()]
    for _ in range(4):
        boards = [
            (*board, pair)
            for board in boards
            for used in [{word for other in board for word in other}]
            for pair in worth
            if (not board or pair > board[-1]) and used.isdisjoint(pair)
        ]
    return max(
        boards,
        key=lambda four: sum(map(worth.__getitem__, four)) + 2 * min(map(worth.__getitem__, four)),
    )
