"""One writer's board, and how attempts at it are marked and scored."""

from dataclasses import dataclass

from fourleaf.rules._geometry import Card, Clues, Layout, Slots, pairs, turned

PERFECT = 6


@dataclass(frozen=True, slots=True)
class Attempt:
    """A checked layout, and which of its slots were right."""

    layout: Slots
    right: tuple[bool, ...]

    @property
    def kept(self) -> Slots:
        """What stays on the board once the wrong cards come off."""
        return tuple(p if ok else None for p, ok in zip(self.layout, self.right, strict=True))


@dataclass(frozen=True, slots=True)
class Board:
    """`cards` are the four real cards and the decoys, as the guessers will be shown them."""

    writer: int
    cards: tuple[Card, ...]
    answer: Layout
    clues: Clues | None = None
    number: int = 0  # 1 for a writer's second board. `new_game` sets it

    def __post_init__(self) -> None:
        used = {p.card for p in self.answer if 0 <= p.card < len(self.cards) and 0 <= p.turn < 4}
        if len(self.answer) != 4 or len(used) != 4:
            raise ValueError("an answer places four different cards, each turned 0 to 3")

    @property
    def lying(self) -> tuple[Card, ...]:
        """What the writer sees: the four real cards by slot, top word first."""
        return tuple(turned(self.cards[p.card], p.turn) for p in self.answer)

    @property
    def pairs(self) -> tuple[tuple[str, str], ...]:
        return pairs(self.lying)

    def mark(self, layout: Slots) -> Attempt:
        """A card is right only in its own slot and its own orientation."""
        return Attempt(layout, tuple(a == b for a, b in zip(layout, self.answer, strict=True)))


@dataclass(frozen=True, slots=True)
class Result:
    """A board that has been played. `second` is None when the first attempt was perfect."""

    board: Board
    first: Attempt
    second: Attempt | None = None

    @property
    def attempts(self) -> tuple[Attempt, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def points(self) -> int:
        return PERFECT if self.second is None else sum(self.second.right)
