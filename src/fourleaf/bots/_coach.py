"""What a bot makes of somebody's clues, once the answer is out."""

from collections.abc import Sequence

import msgspec
import numpy as np

from fourleaf.bots._ties import ties
from fourleaf.bots._vocabulary import rows_of
from fourleaf.bots._writer import write_clues
from fourleaf.rules import Layout, pairs, turned

TOUCH = 1.3  # a tie below this is no more than chance gives


class Note(msgspec.Struct):
    clue: str
    pair: tuple[str, str]
    rivals: tuple[str, ...]  # other shown words that the clue fits as well as one of its own
    weak: str | None  # the keyword that it barely touches
    suggestion: str


def coach(cards: Sequence[Sequence[str]], clues: Sequence[str], answer: Layout) -> list[Note]:
    """A note for each side. The coach finds no fault where it doesn't know the words."""
    lying = [turned(cards[placement.card], placement.turn) for placement in answer]
    shown = [word for card in cards for word in card]
    notes = []
    for clue, pair, suggestion in zip(clues, pairs(lying), write_clues(lying), strict=True):
        tie = dict(zip(shown, ties(shown, [clue])[:, 0].tolist(), strict=True))
        known = [word for word in pair if rows_of(word) and rows_of(clue)]
        weaker = min(known, key=tie.__getitem__, default=None)
        own = np.inf if weaker is None else tie[weaker]
        # A rival has to be a real pull, not merely less faint than a faint keyword.
        rivals = [word for word in tie if word not in pair and tie[word] >= max(own, 2 * TOUCH)]
        rivals.sort(key=lambda word: -tie[word])
        notes.append(
            Note(clue, pair, tuple(rivals[:2]), weaker if own < TOUCH else None, suggestion)
        )
    return notes
