"""Slots, sides and edges count 0 to 3, clockwise. Slot 0 is top left; side 0 is the top."""

from collections.abc import Sequence
from dataclasses import dataclass

Card = tuple[str, str, str, str]
"""Four keywords, clockwise from the top edge."""

Clues = tuple[str, str, str, str]
"""One clue for each side of the board."""


@dataclass(frozen=True, slots=True)
class Placement:
    """One of the shown cards, by index, after `turn` clockwise quarter turns."""

    card: int
    turn: int


Layout = tuple[Placement, ...]
"""Four placements, by slot."""

Slots = tuple[Placement | None, ...]
"""A layout that may have gaps."""


def turned(card: Sequence[str], turn: int) -> Card:
    """The card as it lies after `turn` clockwise quarter turns."""
    top, right, bottom, left = (card[(edge - turn) % 4] for edge in range(4))
    return top, right, bottom, left


def pairs(lying: Sequence[Sequence[str]]) -> tuple[tuple[str, str], ...]:
    """The two keywords on each side, given the four cards by slot, as they lie."""
    return tuple((lying[side][side], lying[(side + 1) % 4][side]) for side in range(4))
