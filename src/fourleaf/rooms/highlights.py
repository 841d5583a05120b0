"""What a group remembers beside its totals: best-loved clues, and kind figures for each player."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from fourleaf.rooms.record import PlayedBoard
from fourleaf.rules import pairs, turned
from fourleaf.rules.internal import PERFECT

BEST_LOVED = 12
_PEOPLE = 30


class LovedClue(Struct, frozen=True):
    clue: str
    pair: tuple[str, str]
    note: str
    writer: str
    applause: int
    date: str


class Figures(Struct, frozen=True):
    """Nothing here can go down, and nothing is a rank."""

    name: str
    boards: int = 0
    perfect: int = 0  # of those, solved at the first attempt
    applause: int = 0


class Highlights(Struct, frozen=True):
    clues: tuple[LovedClue, ...] = ()  # the best loved first
    players: tuple[Figures, ...] = ()  # the latest to play last

    def with_clues(self, more: Iterable[LovedClue]) -> "Highlights":
        clues = sorted([*more, *self.clues], key=lambda clue: -clue.applause)
        return replace(self, clues=tuple(clues[:BEST_LOVED]))

    def with_boards(self, boards: Iterable[PlayedBoard], date: str) -> "Highlights":
        people = {figures.name: figures for figures in self.players}
        clues: list[LovedClue] = []
        for board in (board for board in boards if not board.bot):
            clues[:0] = loved(board, date)
            so_far = people.pop(board.writer, Figures(board.writer))
            people[board.writer] = replace(
                so_far,
                boards=so_far.boards + 1,
                perfect=so_far.perfect + (board.points == PERFECT),
                applause=so_far.applause + sum(board.applause),
            )
        return Highlights(self.clues, tuple(people.values())[-_PEOPLE:]).with_clues(clues)


def loved(board: PlayedBoard, date: str) -> Iterator[LovedClue]:
    lying = [turned(board.cards[placed.card], placed.turn) for placed in board.answer]
    for side, pair in enumerate(pairs(lying)):
        if cheers := board.applause[side]:
            yield LovedClue(board.clues[side], pair, board.notes[side], board.writer, cheers, date)
