"""The exact search. An option is a card with a turn, numbered 4 * card + turn."""

from collections.abc import Sequence

import numpy as np

from fourleaf.lexicon.meanings import Floats
from fourleaf.rules import Attempt, Layout, Placement, turned

NEVER = -np.inf
AS_THEY_LIE = (0, 4, 8, 12)  # the first four cards in order, unturned
_EDGES = np.array([turned("0123", turn) for turn in range(4)]).astype(np.intp)


def scores(fits: Floats, first: Attempt | None = None) -> Floats:
    """The score of every layout, with an axis of options for each slot.

    `fits[side, a, b]` is how well that side's clue fits words a and b, numbered 4 * card + edge.
    """
    count = fits.shape[1]
    clash = _clash(count)
    top, right, bottom, left = (
        side + _ruled_out(first, slot, count) for slot, side in enumerate(_sides(fits))
    )
    slots_012 = top[:, :, None] + right[None] + clash[:, None]
    slots_023 = left.T[:, None] + bottom[None]
    total: Floats = slots_012[..., None] + slots_023[:, None]
    total += clash[None, :, None]
    return total


def log_chance(fits: Floats, options: Sequence[int]) -> float:
    """What `chances` would give one layout, without scoring all the others one by one."""
    count, sides = fits.shape[1], _sides(fits)
    top, right, bottom, left = (np.exp(side - side.max(), dtype=np.float64) for side in sides)
    apart = np.exp(_clash(count))
    # Given slots 0 and 2, all that joins slots 1 and 3 is that they hold different cards.
    slot_1, slot_3 = (
        ways.reshape(count, count, -1, 4).sum(3)
        for ways in (top[:, None] * right.T, left.T[:, None] * bottom)
    )
    total = (np.einsum("acb,bd->acd", slot_1, apart[::4, ::4]) * slot_3).sum(2) * apart
    own = (side[options[i], options[(i + 1) % 4]] - side.max() for i, side in enumerate(sides))
    return float(sum(own) - np.log(total.sum()))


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
    impossible = [np.packbits(part == NEVER) for part in layouts]  # as bytes, 2.5 MB
    odds = chances(layouts)
    front, back = odds.sum((2, 3)), odds.sum((0, 1))
    np.add(_either(front)[:, :, None, None], _either(back), out=layouts)
    for part, bits in zip(layouts, impossible, strict=True):
        part[np.unpackbits(bits, count=part.size).view(bool).reshape(part.shape)] = NEVER
    return best(layouts)


def as_layout(options: Sequence[int | np.intp]) -> Layout:
    return tuple(Placement(*divmod(int(option), 4)) for option in options)


def _sides(fits: Floats) -> list[Floats]:
    """For each side, its fit by the options in its two slots."""
    options = np.arange(fits.shape[1])
    # The word that each option shows on each edge.
    shown = (options // 4 * 4)[:, None] + _EDGES[options % 4]
    clash = _clash(len(options))
    return [fits[side][np.ix_(shown[:, side], shown[:, side])] + clash for side in range(4)]


def _clash(count: int) -> Floats:
    """Rules out two options of one card."""
    card = np.arange(count) // 4
    return np.where(card[:, None] == card, NEVER, 0).astype(np.float32)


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
