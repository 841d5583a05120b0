"""A board that one person writes and others solve alone, whether by a link or on a pinboard."""

import dataclasses
from collections.abc import Iterable
from typing import Protocol

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from fourleaf.puzzles.solving import Play, Progress
from fourleaf.referee import Ruling, Strictness
from fourleaf.rooms import user_text, writing
from fourleaf.rooms.record import NO_NOTES
from fourleaf.rules import Board, Clues, Layout, Refusal
from fourleaf.storage.documents import MONTH

View = dict[str, object]


class HandIn(Struct):
    clues: Clues
    name: str = ""
    keep: bool = False
    notes: Clues = NO_NOTES


class Puzzle(Struct, frozen=True):
    code: str
    key: str  # the hash of its writer's token, if it is a link
    board: Board
    writer: str = ""
    lang: str = "en"
    strictness: Strictness = "standard"
    notes: Clues = NO_NOTES

    @property
    def lasts(self) -> float | None:
        """A puzzle that nobody wrote clues for is litter."""
        return None if self.board.clues else MONTH

    def require_written(self) -> None:
        if self.board.clues is None:
            raise Refusal("puzzle_unwritten")

    def rulings(self, clues: Clues) -> list[Ruling]:
        return writing.rule_on(self.board.pairs, writing.cleaned(clues), self.strictness, self.lang)

    def written(self, given: HandIn, name: str) -> "Puzzle":
        """The same clues again, after a lost reply, change nothing."""
        clues = writing.cleaned(given.clues)
        if self.board.clues == clues:
            return self
        if self.board.clues:
            raise Refusal("already_written")
        writing.require_allowed(self.rulings(clues), given.keep)
        board, notes = (
            dataclasses.replace(self.board, clues=clues),
            writing.cleaned_notes(given.notes),
        )
        return replace(self, board=board, writer=user_text.name(name), notes=notes)

    def progress(self, play: Play) -> View:
        progress: View = to_builtins(Progress.of(self.board, play, self.notes))
        return progress

    def for_writer(self, plays: Iterable[Play]) -> View:
        own = {"lying": self.board.lying, "clues": self.board.clues, "notes": self.notes}
        solvers = [{"name": play.name, **self.progress(play)} for play in plays]
        return {**own, "solvers": solvers, "lang": self.lang}

    def for_solver(self, play: Play) -> View:
        self.require_written()
        return {"writer": self.writer, "lang": self.lang, **self.progress(play)}


class Visit(Protocol):
    """One caller at one puzzle."""

    @property
    def puzzle(self) -> Puzzle: ...

    @property
    def is_writer(self) -> bool: ...

    async def view(self) -> View: ...

    async def write(self, given: HandIn) -> None: ...

    async def delete(self) -> None: ...

    async def attempt(self, layout: Layout, number: int, name: str) -> None: ...
