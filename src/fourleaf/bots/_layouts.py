"""The exact search. An option is a card with a turn, numbered 4 * card + turn.

`fits[side, a, b]` is how well that side's clue fits words a and b, numbered 4 * card + edge.

Ten cards have over a million layouts, but they need not be scored one by one. Given slots 0 and 2,
all that joins slots 1 and 3 is that they hold different cards.
"""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from fourleaf.lexicon.meanings import Floats
from fourleaf.rules import Attempt, Layout, Placement, turned

AS_THEY_LIE = (0, 4, 8, 12)  # the first four cards in order, unturned
_NEVER = -np.inf
_EDGES = np.array([turned("0123", turn) for turn in range(4)]).astype(np.intp)


def best(fits: Floats, first: Attempt | None = None) -> Layout:
    """The layout that fits best, of those that a `first` attempt leaves possible."""
    return _highest(_sides(fits, first))


def most_right(fits: Floats, first: Attempt | None) -> Layout:
    """The possible layout with the most right cards, on average."""
    sides = _sides(fits, first)
    odds = [_odds([*sides[slot:], *sides[:slot]]) for slot in range(4)]
    return _highest(
        [
            np.where(side == _NEVER, _NEVER, (own / own.sum())[:, None])
            for side, own in zip(sides, odds, strict=True)
        ]
    )


def log_chance(fits: Floats, options: Sequence[int]) -> float:
    """How likely one layout is among all of them, with the fits as log-odds."""
    sides = _sides(fits, None)
    own = (side[options[i], options[(i + 1) % 4]] - side.max() for i, side in enumerate(sides))
    return float(sum(own) - np.log(_odds(sides).sum()))


def _highest(sides: Sequence[Floats]) -> Layout:
    top, right, bottom, left = sides
    clash = _clash(len(top))
    slot_1, slot_3 = top[:, None] + right.T, left.T[:, None] + bottom
    total = _by_card(np.maximum, slot_1)[..., None] + _by_card(np.maximum, slot_3)[:, :, None]
    total += clash[::4, ::4]
    total += clash[:, :, None, None]
    a, c, card_1, card_3 = np.unravel_index(total.argmax(), total.shape)
    b = 4 * card_1 + slot_1[a, c].reshape(-1, 4)[card_1].argmax()
    d = 4 * card_3 + slot_3[a, c].reshape(-1, 4)[card_3].argmax()
    return tuple(Placement(*divmod(int(option), 4)) for option in (a, b, c, d))


def _odds(sides: Sequence[Floats]) -> Floats:
    """For each option in the first slot, the summed odds of the layouts that have it there."""
    top, right, bottom, left = (np.exp(side - side.max(), dtype=np.float64) for side in sides)
    apart = np.exp(_clash(len(top)))
    slot_1 = _by_card(np.add, top[:, None] * right.T)
    slot_3 = _by_card(np.add, left.T[:, None] * bottom)
    both = np.einsum("acb,bd->acd", slot_1, apart[::4, ::4].astype(np.float64)) * slot_3
    odds: Floats = (both.sum(2) * apart).sum(1)
    return odds


def _by_card(join: np.ufunc, ways: Floats) -> Floats:
    """Joins the four turns of each card, along the last axis."""
    return reduce(join, (ways[..., turn::4] for turn in range(4)))


def _sides(fits: Floats, first: Attempt | None) -> list[Floats]:
    """For each side, its fit by the options in its two slots."""
    count = fits.shape[1]
    options = np.arange(count)
    # The word that each option shows on each edge.
    shown = (options // 4 * 4)[:, None] + _EDGES[options % 4]
    clash = _clash(count)
    return [
        fits[side][np.ix_(shown[:, side], shown[:, side])] + clash + _ruled_out(first, side, count)
        for side in range(4)
    ]


def _clash(count: int) -> Floats:
    """Rules out two options of one card."""
    card = np.arange(count) // 4
    return np.where(card[:, None] == card, _NEVER, 0).astype(np.float32)


def _ruled_out(first: Attempt | None, slot: int, count: int) -> Floats:
    """A column that forbids the options which the first attempt has ruled out for a slot."""
    column = np.zeros((count, 1), np.float32)
    if first is not None and (tried := first.layout[slot]) is not None:
        is_tried = np.arange(count) == 4 * tried.card + tried.turn
        column[is_tried != first.right[slot]] = _NEVER
    return column
