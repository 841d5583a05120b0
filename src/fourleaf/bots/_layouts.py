"""The exact search. An option is a card with a turn, numbered 4 * card + turn."""

from collections.abc import Sequence

import numpy as np

from fourleaf.lexicon.meanings import Floats
from fourleaf.rules import Attempt, Layout, Placement, turned

NEVER = -np.inf
_EDGES = np.array([turned("0123", turn) for turn in range(4)]).astype(np.intp)


def scores(fits: Floats, first: Attempt | None = None) -> Floats:
    """The score of every layout, with an axis of options for each slot.

    `fits[side, a, b]` is how well that side's clue fits words a and b, numbered 4 * card + edge.
    """
    count = fits.shape[1]
    card = np.arange(count) // 4
    clash = np.where(card[:, None] == card, NEVER, 0).astype(np.float32)
    # The word that each option shows on each edge.
    shown = 4 * card[:, None] + _EDGES[np.arange(count) % 4]
    top, right, bottom, left = (
        fits[side][np.ix_(shown[:, side], shown[:, side])] + clash + _ruled_out(first, side, count)
        for side in range(4)
    )
    slots_012 = top[:, :, None] + right[None] + clash[:, None]
    slots_023 = left.T[:, None] + bottom[None]
    total: Floats = slots_012[..., None] + slots_023[:, None]
    total += clash[None, :, None]
    return total


def best(layouts: Floats) -> Layout:
    return as_layout(np.unravel_index(layouts.argmax(), layouts.shape))


def chances(layouts: Floats) -> Floats:
    """Turns scores into probabilities in place: with ten cards they take 10 MB."""
    layouts -= layouts.max()
    np.exp(layouts, out=layouts)
    layouts /= layouts.sum()
    return layouts


def most_right(layouts: Floats) -> Layout:
    """The possible layout with the most right cards, on average. Overwrites the scores."""
    impossible = np.isneginf(layouts)
    odds = chances(layouts)
    front, back = odds.sum((2, 3)), odds.sum((0, 1))
    np.add(_either(front)[:, :, None, None], _either(back), out=layouts)
    layouts[impossible] = NEVER
    return best(layouts)


def as_layout(options: Sequence[int | np.intp]) -> Layout:
    return tuple(Placement(*divmod(int(option), 4)) for option in options)


def as_options(layout: Layout) -> tuple[int, ...]:
    return tuple(4 * placement.card + placement.turn for placement in layout)


def _either(two_slots: Floats) -> Floats:
    expected: Floats = two_slots.sum(1)[:, None] + two_slots.sum(0)
    return expected


def _ruled_out(first: Attempt | None, slot: int, count: int) -> Floats:
    """A column that forbids the options which the first attempt has ruled out for a slot."""
    column = np.zeros((count, 1), np.float32)
    if first is not None and (tried := first.layout[slot]) is not None:
        is_tried = np.arange(count) == 4 * tried.card + tried.turn
        column[is_tried != first.right[slot]] = NEVER
    return column
