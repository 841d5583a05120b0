"""House rule: a crowd, in which everybody solves the board alone and the mean is the score.

Its game is an ordinary one whose shared table stays empty. Each solver has a `Solving` beside it.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace

from fourleaf.rules._attempts import Attempts
from fourleaf.rules._board import PERFECT, Attempt, Board, Result
from fourleaf.rules._game import Game, Guessing, Over, Reveal
from fourleaf.rules._geometry import Layout, pairs, turned
from fourleaf.rules._guessing import check
from fourleaf.rules._play import next_board


@dataclass(frozen=True, slots=True)
class Solving:
    """One solver's work on one board. They may have missed either attempt."""

    first: Attempt | None = None
    second: Attempt | None = None
    layout: Layout | None = None  # locked in for the open attempt, and not yet marked

    @property
    def attempts(self) -> tuple[Attempt, ...]:
        return tuple(attempt for attempt in (self.first, self.second) if attempt)

    @property
    def is_perfect(self) -> bool:
        return self.first is not None and all(self.first.right)

    @property
    def may_try(self) -> bool:
        return self.layout is None and not self.is_perfect

    @property
    def points(self) -> int:
        return PERFECT if self.is_perfect else sum(self.attempts[-1].right)

    def locked_in(self, board: Board, layout: Layout) -> "Solving":
        """Refuses a layout that legal moves could not have led to."""
        Attempts(board, self.attempts).submit(layout)
        return replace(self, layout=layout)

    def marked(self, table: Guessing) -> "Solving":
        if self.layout is None:
            return self
        attempt = table.board.mark(self.layout)
        return Solving(self.first, attempt) if table.first else Solving(attempt)


@dataclass(frozen=True, slots=True)
class WrongPair:
    pair: tuple[str, str]
    count: int


@dataclass(frozen=True, slots=True)
class Tally:
    """How a crowd did at a board. `found` and `wrong` go by side, and count last attempts."""

    solvers: int
    found: tuple[int, ...]
    wrong: tuple[WrongPair | None, ...]  # the commonest
    mean: float

    @property
    def points(self) -> int:
        return int(self.mean + 0.5)


def tally(board: Board, solvers: Collection[Solving]) -> Tally:
    """A pair is found if its two words are beside their clue, in either order."""
    laid: list[Counter[tuple[str, str]]] = [Counter() for _ in range(4)]
    for layout, count in Counter(solver.attempts[-1].layout for solver in solvers).items():
        lying = [turned(board.cards[placed.card], placed.turn) for placed in layout if placed]
        for side, pair in enumerate(pairs(lying)):
            laid[side][min(pair), max(pair)] += count
    found = tuple(laid[side].pop((min(p), max(p)), 0) for side, p in enumerate(board.pairs))
    wrong = tuple(WrongPair(*side.most_common(1)[0]) if side else None for side in laid)
    mean = sum(solver.points for solver in solvers) / (len(solvers) or 1)
    return Tally(len(solvers), found, wrong, round(mean, 2))


def begin(game: Game) -> Game:
    """Guessing starts, and the boards that are not written are dropped."""
    return next_board(replace(game, waiting=tuple(board for board in game.waiting if board.clues)))


def close(game: Game, table: Guessing, *, is_last: bool) -> Game:
    """On to the second attempt, or to the reveal."""
    if table.first or not is_last:
        return check(game, table)
    result = Result(table.board, table.board.mark(table.slots))
    return replace(game, results=(*game.results, result), phase=Reveal(), rev=game.rev + 1)


def pick(game: Game, board: Board) -> Game:
    return replace(game, waiting=(board, *(other for other in game.waiting if other is not board)))


def skip(game: Game, board: Board) -> Game:
    if isinstance(game.phase, Guessing) and game.phase.board is board:
        return next_board(game)
    return replace(game, waiting=tuple(other for other in game.waiting if other is not board))


def finish(game: Game) -> Game:
    return replace(game, phase=Over(), rev=game.rev + 1, limit=len(game.results))
