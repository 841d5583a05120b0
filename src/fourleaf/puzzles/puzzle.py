"""A board that one person writes and others solve alone, whether by a link or on a pinboard."""

import dataclasses
from collections.abc import Iterable

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict, replace

from fourleaf.puzzles.solving import Play, Progress
from fourleaf.referee import Ruling, Strictness
from fourleaf.rooms import user_text
from fourleaf.rooms.game import writing
from fourleaf.rooms.record.legends import NO_NOTES
from fourleaf.rules import Board, Card, Clues, Refusal
from fourleaf.storage.documents import MONTH


class HandIn(Struct):
    clues: Clues
    name: str = ""
    keep: bool = False
    notes: Clues = NO_NOTES


class Solver(Progress, kw_only=True):
    name: str
    player: int | UnsetType = UNSET  # on a pinboard


class PinLine(Struct):
    name: str
    text: str


class WritersView(Struct):
    lying: tuple[Card, ...]
    clues: Clues | None
    notes: Clues
    solvers: list[Solver]
    lang: str
    # The rest only on a pinboard.
    applause: tuple[int, ...] | UnsetType = UNSET
    lines: list[PinLine] | UnsetType = UNSET
    cheered: tuple[int, ...] | UnsetType = UNSET
    line: str | UnsetType = UNSET


class SolversView(Progress, kw_only=True):
    writer: str
    lang: str
    # The rest only on a pinboard, once the board is finished.
    solvers: list[Solver] | UnsetType = UNSET
    applause: tuple[int, ...] | UnsetType = UNSET
    lines: list[PinLine] | UnsetType = UNSET
    cheered: tuple[int, ...] | UnsetType = UNSET
    line: str | UnsetType = UNSET


class Puzzle(Struct, frozen=True, forbid_unknown_fields=True):
    code: str
    key: str  # the hash of its writer's token, if it is a link
    board: Board
    writer: str = ""
    lang: str = "en"
    strictness: Strictness = "standard"
    notes: Clues = NO_NOTES
    doubted: tuple[int, ...] = ()

    @property
    def lasts(self) -> float | None:
        """A puzzle that nobody wrote clues for is litter."""
        return None if self.board.clues else MONTH

    def require_written(self) -> None:
        if self.board.clues is None:
            raise Refusal("puzzle_unwritten")

    def rulings(self, clues: Clues) -> list[Ruling]:
        return writing.rule_on(self.board.pairs, user_text.clues(clues), self.strictness, self.lang)

    def written(self, given: HandIn, name: str) -> "Puzzle":
        """The same clues again, after a lost reply, change nothing."""
        clues = user_text.clues(given.clues)
        if self.board.clues == clues:
            return self
        if self.board.clues:
            raise Refusal("already_written")
        return replace(
            self,
            doubted=writing.doubts_kept(self.rulings(clues), given.keep),
            board=dataclasses.replace(self.board, clues=clues),
            writer=user_text.name(name),
            notes=user_text.notes(given.notes),
        )

    def _progress(self, play: Play) -> Progress:
        return Progress.of(self.board, play, notes=self.notes, doubted=self.doubted)

    def solver(self, play: Play) -> Solver:
        return Solver(**asdict(self._progress(play)), name=play.name)

    def for_writer(self, solvers: Iterable[Solver]) -> WritersView:
        return WritersView(self.board.lying, self.board.clues, self.notes, list(solvers), self.lang)

    def for_solver(self, play: Play) -> SolversView:
        self.require_written()
        return SolversView(**asdict(self._progress(play)), writer=self.writer, lang=self.lang)
