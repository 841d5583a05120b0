"""Puzzle links: one person writes a board, and friends solve it when they like."""

from dataclasses import dataclass
from random import SystemRandom

from fourleaf import decks
from fourleaf.decks.internal import make_board
from fourleaf.people import link_codes
from fourleaf.puzzles import solving
from fourleaf.puzzles.puzzle import HandIn, Puzzle, SolversView, WritersView
from fourleaf.puzzles.solving import Play
from fourleaf.rooms import user_text
from fourleaf.rules import Layout, Refusal
from fourleaf.storage.documents import Folder
from fourleaf.storage.store import Store

MAX_SOLVERS = 200


def folder(store: Store) -> Folder[Puzzle]:
    return Folder(store, "puzzles", Puzzle, lambda puzzle: puzzle.lasts)


async def create(store: Store, key: str, lang: str) -> Puzzle:
    rng = SystemRandom()
    board = make_board(0, rng.sample(decks.builtin(lang), 20), rng)
    puzzle = Puzzle(link_codes.new_code(), key, board, lang=lang)
    return await folder(store).ensure(puzzle.code, puzzle)


@dataclass
class LinkVisit:
    """A solver is known by any token of their own choosing."""

    store: Store
    puzzle: Puzzle
    key: str | None

    @property
    def is_writer(self) -> bool:
        return self.key == self.puzzle.key

    @property
    def _plays(self) -> Folder[Play]:
        limit = MAX_SOLVERS, "too_many_solvers"
        return Folder(self.store, f"plays/puzzle/{self.puzzle.code}", Play, limit=limit)

    async def view(self) -> WritersView | SolversView:
        if not self.is_writer:
            return self.puzzle.for_solver(await solving.play_of(self._plays, self.key))
        plays = map(self._plays.decode, await self._plays.bodies())
        return self.puzzle.for_writer(map(self.puzzle.solver, plays))

    async def write(self, given: HandIn) -> None:
        written = await folder(self.store).update(
            self.puzzle.code, lambda puzzle: puzzle and puzzle.written(given, given.name)
        )
        if written is None:
            raise Refusal("no_such_puzzle")
        self.puzzle = written

    async def attempt(self, layout: Layout, number: int, name: str) -> None:
        if self.key is None:
            raise Refusal("bad_token")
        board, name = self.puzzle.board, user_text.name(name)
        await solving.attempt(self._plays, self.key, board, layout, number, name)

    async def delete(self) -> None:
        if not self.is_writer:
            raise Refusal("bad_token")
        await self.store.empty(self._plays.name)  # first, so that none is left without its puzzle
        await folder(self.store).delete(self.puzzle.code)
