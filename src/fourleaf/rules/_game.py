"""A game, its phases, and the questions that can be asked of it."""

from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

from fourleaf.rules._board import PERFECT, Attempt, Board, Result
from fourleaf.rules._geometry import Slots
from fourleaf.rules._refusal import Refusal

MIN_PLAYERS = 3
MAX_PLAYERS = 6
MAX_DECOYS = 6

NOBODY: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class Writing:
    """When `hurried`, guessing starts as soon as any board is ready."""

    hurried: bool = False


@dataclass(frozen=True, slots=True)
class Guessing:
    """`first` is None during the first attempt, so a third can't be expressed."""

    board: Board
    round: int  # the revision at which this attempt began
    slots: Slots
    turns: tuple[int, ...]  # of every shown card, the spares too
    first: Attempt | None = None
    agreed: frozenset[int] = NOBODY

    def is_locked(self, slot: int) -> bool:
        return self.first is not None and self.first.right[slot]

    def slot_of(self, card: int) -> int | None:
        for slot, placement in enumerate(self.slots):
            if placement and placement.card == card:
                return slot
        return None


@dataclass(frozen=True, slots=True)
class Reveal:
    """The latest of the game's `results` is on show."""


@dataclass(frozen=True, slots=True)
class Over:
    """Every board has been played."""


Phase = Writing | Guessing | Reveal | Over


@dataclass(frozen=True, slots=True)
class Game:
    """A board moves from `waiting`, through the Guessing phase, to `results`."""

    players: tuple[int, ...]  # the seats still in the game, clockwise
    waiting: tuple[Board, ...]
    results: tuple[Result, ...]
    phase: Phase
    rev: int
    limit: int = 0  # house rule: the game ends after so many boards. 0 plays them all

    @property
    def total(self) -> int:
        return sum(result.points for result in self.results)

    @property
    def boards(self) -> int:
        dealt = len(self.results) + isinstance(self.phase, Guessing) + len(self.waiting)
        return min(dealt, self.limit or dealt)

    @property
    def maximum(self) -> int:
        return PERFECT * self.boards

    @property
    def writers(self) -> frozenset[int]:
        """The seats that have yet to hand in a board."""
        return frozenset(board.writer for board in self.waiting if board.clues is None)

    def unwritten(self, seat: int) -> Board | None:
        """The board that this seat has to write next."""
        return next((b for b in self.waiting if b.writer == seat and b.clues is None), None)

    @property
    def spectator(self) -> int | None:
        """The writer of the board on the table."""
        if isinstance(self.phase, Guessing):
            return self.phase.board.writer
        return self.results[-1].board.writer if isinstance(self.phase, Reveal) else None

    @property
    def guessers(self) -> tuple[int, ...]:
        """Everybody but the Spectator, starting on the Spectator's left."""
        spectator = self.spectator
        if spectator is None:
            return ()
        after = [seat for seat in self.players if seat > spectator]
        return (*after, *(seat for seat in self.players if seat < spectator))

    def awaited(self, away: Set[int] = NOBODY) -> tuple[int, ...]:
        """The guessers whose agreement is needed: not those who are away or still writing."""
        guessers = self.guessers
        here = tuple(seat for seat in guessers if seat not in away)
        writers = self.writers
        return tuple(seat for seat in here if seat not in writers) or here or guessers

    def decider(self, away: Set[int] = NOBODY) -> int | None:
        """The Spectator's left neighbour, or the next guesser who is there to decide."""
        return next(iter(self.awaited(away)), None)

    def may_speak(self, seat: int) -> bool:
        """Nobody talks during writing, and the Spectator is silent until their board is scored."""
        if isinstance(self.phase, Guessing):
            return seat != self.phase.board.writer
        return not isinstance(self.phase, Writing)


def is_pair(players: int) -> bool:
    """Whether so few play that the two-player house rule applies."""
    return players < MIN_PLAYERS


def boards_each(players: int) -> int:
    return 2 if is_pair(players) else 1


def new_game(boards: Sequence[Board], *, first: int = 0, rev: int = 0) -> Game:
    """Start a game in which seat `first` is the first Spectator.

    Each of 3 to 6 players has one board. As a house rule, each of two players has two.
    """
    players = tuple(sorted({board.writer for board in boards}))
    if len(players) > MAX_PLAYERS:
        raise Refusal("room_full", limit=MAX_PLAYERS)
    hands = [[board for board in boards if board.writer == seat] for seat in players]
    each = boards_each(len(players))
    if len(players) < 2 or any(len(hand) < each for hand in hands):
        raise Refusal("too_few_players")
    if any(len(hand) > each for hand in hands):
        raise ValueError("a player has too many boards")
    decoys = {len(board.cards) - 4 for board in boards}
    if len(decoys) != 1 or not 1 <= min(decoys) <= MAX_DECOYS:
        raise ValueError(f"every board needs the same number of decoys, 1 to {MAX_DECOYS}")
    if first not in players:
        raise Refusal("no_such_seat")
    return house_game(boards, players, first=first, rev=rev)


def house_game(
    boards: Sequence[Board], players: Sequence[int], *, first: int, rev: int, limit: int = 0
) -> Game:
    """A game of any size, in which a player may have no board. Play goes clockwise from `first`."""
    laps: Counter[int] = Counter()
    numbered = []
    for board in boards:
        numbered.append(replace(board, number=laps[board.writer]))
        laps[board.writer] += 1
    numbered.sort(key=lambda board: (board.number, board.writer < first, board.writer))
    return Game(tuple(players), tuple(numbered), (), Writing(), rev, limit)
