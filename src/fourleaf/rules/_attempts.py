"""One board's two attempts, whether a table makes them or one person alone."""

from dataclasses import dataclass

from fourleaf.rules._board import Attempt, Board, Result
from fourleaf.rules._geometry import Layout, Slots
from fourleaf.rules._refusal import Refusal


@dataclass(frozen=True, slots=True)
class Attempts:
    """A board, and the attempts that have been made at it."""

    board: Board
    made: tuple[Attempt, ...] = ()

    @property
    def result(self) -> Result | None:
        """None while there is an attempt left to make."""
        over = len(self.made) == 2 or (self.made and all(self.made[0].right))
        return Result(self.board, *self.made) if over else None

    def check(self, slots: Slots) -> "Attempts":
        """Mark cards that were laid by legal moves. A timer may catch them with gaps."""
        if self.result:
            raise Refusal("stale")
        return Attempts(self.board, (*self.made, self.board.mark(slots)))

    def submit(self, layout: Layout) -> "Attempts":
        """Mark a layout that arrives whole, if legal moves could have led to it."""
        if any(not 0 <= placed.card < len(self.board.cards) for placed in layout):
            raise Refusal("no_such_card")
        if any(not 0 <= placed.turn < 4 for placed in layout):
            raise Refusal("bad_placement")
        if len({placed.card for placed in layout}) != 4:
            raise Refusal("layout_incomplete")
        marked = self.check(layout)
        for first in self.made:
            if any(kept not in (None, p) for kept, p in zip(first.kept, layout, strict=True)):
                raise Refusal("locked")
        return marked
