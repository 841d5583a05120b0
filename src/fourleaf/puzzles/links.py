"""Puzzle links: one person writes a board, and friends solve it when they like."""

import dataclasses
from random import SystemRandom

import msgspec
from msgspec import Struct

from fourleaf import decks
from fourleaf.decks.internal import make_board
from fourleaf.live import link_codes
from fourleaf.puzzles import solving
from fourleaf.puzzles.solving import Play
from fourleaf.rooms import user_text, writing
from fourleaf.rules import Board, Clues, Layout, Refusal
from fourleaf.storage.contract import Conflict, Document, Store

MAX_SOLVERS = 200
FOLDER = "puzzles"


class Puzzle(Struct, frozen=True):
    code: str
    key: str  # the hash of its writer's token
    board: Board
    writer: str = ""
    lang: str = "en"

    @property
    def plays_folder(self) -> str:
        return f"plays/puzzle/{self.code}"

    def require_writer(self, key: str) -> None:
        if key != self.key:
            raise Refusal("bad_token")

    def require_written(self) -> None:
        if self.board.clues is None:
            raise Refusal("puzzle_unwritten")


async def create(store: Store, now: float, key: str, lang: str) -> Puzzle:
    rng = SystemRandom()
    board = make_board(0, rng.sample(decks.builtin(lang), 20), rng)
    puzzle = Puzzle(link_codes.new_code(), key, board, lang=lang)
    await store.put(Document(FOLDER, puzzle.code, 0, now, msgspec.json.encode(puzzle)))
    return puzzle


async def load(store: Store, typed_code: str) -> Puzzle:
    stored = await store.document(FOLDER, link_codes.read_code(typed_code, "no_such_puzzle"))
    if stored is None:
        raise Refusal("no_such_puzzle")
    return msgspec.json.decode(stored.body, type=Puzzle)


async def write(
    store: Store, now: float, puzzle: Puzzle, name: str, clues: Clues, keep: bool
) -> Puzzle:
    clues = writing.cleaned(clues)
    if puzzle.board.clues == clues:
        return puzzle  # the same request again, after a lost reply
    writing.require_allowed(writing.rule_on(puzzle.board.pairs, clues, lang=puzzle.lang), keep)
    board = dataclasses.replace(puzzle.board, clues=clues)
    written = Puzzle(puzzle.code, puzzle.key, board, user_text.name(name), puzzle.lang)
    try:
        await store.put(Document(FOLDER, puzzle.code, 1, now, msgspec.json.encode(written), True))
    except Conflict:
        raise Refusal("already_written") from None
    return written


async def attempt(
    store: Store, now: float, puzzle: Puzzle, key: str, layout: Layout, number: int, name: str
) -> Play:
    puzzle.require_written()
    if key == puzzle.key:
        raise Refusal("spectator_silent")
    folder, name = puzzle.plays_folder, user_text.name(name)
    return await solving.attempt(
        store, now, folder, key, puzzle.board, layout, number, name, keep=True, limit=MAX_SOLVERS
    )


async def plays(store: Store, puzzle: Puzzle) -> list[Play]:
    return [msgspec.json.decode(d.body, type=Play) for d in await store.folder(puzzle.plays_folder)]
