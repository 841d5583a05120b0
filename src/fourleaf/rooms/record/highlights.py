"""What a group remembers beside its totals: best-loved clues, and kind figures for each player."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from fourleaf.rooms.record.legends import PlayedBoard
from fourleaf.rules import pairs, turned
from fourleaf.rules.internal import PERFECT

BEST_LOVED = 12


class LovedClue(Struct, frozen=True, forbid_unknown_fields=True):
    clue: str
    pair: tuple[str, str]
    note: str
    writer: str
    applause: int
    date: str
    player: int | None = None  # its writer's id, where that is known


class Figures(Struct, frozen=True, forbid_unknown_fields=True):
    """Nothing here can go down, and nothing is a rank."""

    name: str
    player: int
    boards: int = 0
    perfect: int = 0  # of those, solved at the first attempt
    applause: int = 0


class Highlights(Struct, frozen=True, forbid_unknown_fields=True):
    clues: tuple[LovedClue, ...] = ()  # the best loved first
    players: tuple[Figures, ...] = ()  # the latest to play last

    def with_clues(self, more: Iterable[LovedClue]) -> "Highlights":
        clues = sorted([*more, *self.clues], key=lambda clue: -clue.applause)
        return replace(self, clues=tuple(clues[:BEST_LOVED]))

    def with_boards(self, boards: Iterable[PlayedBoard], date: str) -> "Highlights":
        people = {figures.player: figures for figures in self.players}
        clues: list[LovedClue] = []
        for board in boards:
            if board.bot or board.player is None:
                continue
            clues[:0] = loved(board, date)
            so_far = people.pop(board.player, Figures(board.writer, board.player))
            people[board.player] = replace(
                so_far,
                boards=so_far.boards + 1,
                perfect=so_far.perfect + (board.points == PERFECT),
                applause=so_far.applause + sum(board.applause),
            )
        return Highlights(self.clues, tuple(people.values())).with_clues(clues)

    def named(self, names: Mapping[int | None, str]) -> "Highlights":
        """With everybody under the name that they have now."""
        return Highlights(
            tuple(replace(c, writer=names.get(c.player, c.writer)) for c in self.clues),
            tuple(replace(f, name=names.get(f.player, f.name)) for f in self.players),
        )


def loved(board: PlayedBoard, date: str) -> Iterator[LovedClue]:
    lying = [turned(board.cards[placed.card], placed.turn) for placed in board.answer]
    for side, pair in enumerate(pairs(lying)):
        if cheers := board.applause[side]:
            clue, note = board.clues[side], board.notes[side]
            yield LovedClue(clue, pair, note, board.writer, cheers, date, board.player)
