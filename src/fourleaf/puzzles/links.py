"""Puzzle links: one person writes a board, and friends solve it when they like."""

from dataclasses import dataclass
from random import SystemRandom

import msgspec

from fourleaf import decks
from fourleaf.decks.internal import make_board
from fourleaf.live import link_codes
from fourleaf.puzzles import solving
from fourleaf.puzzles.puzzle import HandIn, Puzzle, View
from fourleaf.puzzles.solving import Play
from fourleaf.rooms import user_text
from fourleaf.rules import Layout, Refusal
from fourleaf.storage.contract import Conflict, Document, Store

MAX_SOLVERS = 200
FOLDER = "puzzles"


async def create(store: Store, now: float, key: str, lang: str) -> Puzzle:
    rng = SystemRandom()
    board = make_board(0, rng.sample(decks.builtin(lang), 20), rng)
    puzzle = Puzzle(link_codes.new_code(), key, board, lang=lang)
    await store.put(Document(FOLDER, puzzle.code, 0, now, msgspec.json.encode(puzzle)))
    return puzzle


async def load(store: Store, code: str) -> Puzzle | None:
    stored = await store.document(FOLDER, code)
    return msgspec.json.decode(stored.body, type=Puzzle) if stored else None


@dataclass
class LinkVisit:
    """A solver is known by any token of their own choosing."""

    store: Store
    now: float
    puzzle: Puzzle
    key: str | None

    @property
    def is_writer(self) -> bool:
        return self.key == self.puzzle.key

    @property
    def _plays(self) -> str:
        return f"plays/puzzle/{self.puzzle.code}"

    async def view(self) -> View:
        if not self.is_writer:
            return self.puzzle.for_solver(
                await solving.load_play(self.store, self._plays, self.key)
            )
        stored = await self.store.folder(self._plays)
        return self.puzzle.for_writer(msgspec.json.decode(d.body, type=Play) for d in stored)

    async def write(self, given: HandIn) -> None:
        written = self.puzzle.written(given, given.name)
        if written is not self.puzzle:
            body = msgspec.json.encode(written)
            try:
                await self.store.put(Document(FOLDER, written.code, 1, self.now, body, True))
            except Conflict:
                raise Refusal("already_written") from None
            self.puzzle = written

    async def attempt(self, layout: Layout, number: int, name: str) -> None:
        if self.key is None:
            raise Refusal("bad_token")
        where, name = (self.store, self.now, self._plays, self.key), user_text.name(name)
        board = self.puzzle.board
        await solving.attempt(*where, board, layout, number, name, keep=True, limit=MAX_SOLVERS)
