"""What the coach says of a clue. Apart from the bots, so that naming it loads no numpy."""

from typing import Literal

from msgspec import Struct

Outcome = Literal["first", "second", "missed"]


class Advice(Struct):
    """One side of a board. A clue that was found at once has no rivals, weak or suggestion."""

    clue: str
    pair: tuple[str, str]
    outcome: Outcome | None  # which attempt laid the pair by the clue; None if there was none
    instead: tuple[str, ...]  # the wrong words that were laid there, until the pair was found
    rivals: tuple[str, ...]  # the writer's other words that the clue pulls toward strongly
    weak: str | None  # the keyword that it misses, if it fits only the other
    suggestion: str  # a better clue; empty if the coach has none
    known: bool  # whether the coach understands the clue
    got: bool | None  # whether either attempt laid the pair by the clue
