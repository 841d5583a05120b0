"""A board on a room's pinboard. It is one document, so each change to it is whole or not at all."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from fourleaf.decks.internal import make_board
from fourleaf.live.room import LiveRoom
from fourleaf.people import link_codes
from fourleaf.puzzles.puzzle import HandIn, Puzzle, View
from fourleaf.puzzles.solving import Play
from fourleaf.rooms import pinboard, user_text, words
from fourleaf.rooms.state import Change, Moment, PinNews, Player, Room
from fourleaf.rules import Board, Layout, Refusal
from fourleaf.storage.documents import MONTH, Folder
from fourleaf.storage.store import SIGNPOSTS, Store, room_folder

MAX_PINS = 5000
MAX_PIN_SOLVERS = 30


class Try(Struct, frozen=True):
    play: Play = Play()
    at: float = 0.0
    cheered: tuple[int, ...] = ()  # sides


class Pin(Struct, frozen=True):
    puzzle: Puzzle
    writer: int  # a player's id, as the keys below are
    at: float  # when it was pinned
    tries: dict[int, Try] = {}
    lines: dict[int, str] = {}

    def points_of(self, player: int) -> int | None:
        tried = self.tries.get(player)
        return tried.play.points(self.puzzle.board) if tried else None

    def is_open_to(self, player: int) -> bool:
        """Whether they may know its answer, and all that others made of it."""
        return player == self.writer or self.points_of(player) is not None

    @property
    def applause(self) -> tuple[int, ...]:
        return tuple(sum(side in t.cheered for t in self.tries.values()) for side in range(4))


def folder(store: Store, room: str) -> Folder[Pin]:
    limit = MAX_PINS, "too_many_pins"
    return Folder(store, room_folder(room, "pins"), Pin, lambda pin: pin.puzzle.lasts, limit)


def signposts(store: Store, lasts: float | None = None) -> Folder[bytes]:
    """By a pin's code, its room's."""
    return Folder(store, SIGNPOSTS, bytes, lasts)


async def create(store: Store, live: LiveRoom, player: int, now: float) -> str:
    dealt: list[Board] = []

    def deal(room: Room, moment: Moment) -> Change:
        drawn, seen = words.draw_one_board(room, moment.rng)
        dealt.append(make_board(0, drawn, moment.rng))
        return Change(replace(room, seen=seen))

    await live.change(deal)
    room, code = live.room, link_codes.new_code()
    puzzle = Puzzle(code, "", dealt[-1], "", words.language(room), room.settings.strictness)
    await folder(store, room.code).ensure(code, Pin(puzzle, player, now))
    await signposts(store, MONTH).ensure(code, room.code.encode())
    return code


@dataclass
class PinVisit:
    """A solver is known by their seat."""

    store: Store
    now: float
    live: LiveRoom
    pin: Pin
    player: Player

    @property
    def puzzle(self) -> Puzzle:
        return self.pin.puzzle

    @property
    def is_writer(self) -> bool:
        return self.player.id == self.pin.writer

    async def view(self) -> View:
        pin, own = self.pin, self.pin.tries.get(self.player.id, Try())
        everybody = self.puzzle.for_writer(tried.play for tried in pin.tries.values())
        view = everybody if self.is_writer else self.puzzle.for_solver(own.play)
        if not pin.is_open_to(self.player.id):
            return view
        names = {id_: tried.play.name for id_, tried in pin.tries.items()}
        lines = [
            {"name": names.get(id_, self.puzzle.writer), "text": text}
            for id_, text in pin.lines.items()
        ]
        shared = {"solvers": everybody["solvers"], "applause": pin.applause, "lines": lines}
        return {**view, **shared, "cheered": own.cheered, "line": pin.lines.get(self.player.id, "")}

    async def write(self, given: HandIn) -> None:
        if self.puzzle.written(given, self.player.name) is not self.puzzle:
            # First, so that a pin is never in a room, or behind a signpost, that can expire.
            await self._tell("other")
            await signposts(self.store).update(
                self.puzzle.code, lambda _: self.live.room.code.encode()
            )

        def pinned(pin: Pin) -> Pin:
            written = pin.puzzle.written(given, self.player.name)
            return pin if written is pin.puzzle else replace(pin, puzzle=written, at=self.now)

        if await self._change(pinned):
            await self._tell("pinned")

    async def attempt(self, layout: Layout, number: int, name: str) -> None:
        player = self.player

        def tried(pin: Pin) -> Pin:
            if player.id not in pin.tries and len(pin.tries) >= MAX_PIN_SOLVERS:
                raise Refusal("too_many_solvers", limit=MAX_PIN_SOLVERS)
            before = pin.tries.get(player.id, Try()).play
            play = before.with_attempt(pin.puzzle.board, layout, number, player.name)
            return pin if play is before else self._with_try(pin, Try(play, self.now))

        if tried(self.pin) is not self.pin:
            await self._open_week()  # first, so that a kill can't leave a score out of the record
        if await self._change(tried):
            await self._open_week()
            # Not for a first attempt: everybody sees `pin_rev`, and could count the attempts.
            if self.pin.is_open_to(player.id):
                await self._tell("solved")

    async def applaud(self, side: int) -> None:
        self._require_open()
        if self.is_writer:
            raise Refusal("own_clue")

        def cheered(pin: Pin) -> Pin:
            own = pin.tries[self.player.id]
            again = side in own.cheered
            return pin if again else self._with_try(pin, replace(own, cheered=(*own.cheered, side)))

        if await self._change(cheered):
            await self._tell("other")

    async def leave_line(self, text: str) -> None:
        """One for each player: a second takes its place."""
        self._require_open()
        line = {self.player.id: user_text.chat(text)}
        await self._change(lambda pin: replace(pin, lines=pin.lines | line))

    def _require_open(self) -> None:
        self.puzzle.require_written()
        if not self.pin.is_open_to(self.player.id):
            raise Refusal("not_finished")

    def _with_try(self, pin: Pin, tried: Try) -> Pin:
        return replace(pin, tries={**pin.tries, self.player.id: tried})

    async def _change(self, changed: Callable[[Pin], Pin]) -> bool:
        """Returns whether anything did change."""
        before = self.pin

        def update(pin: Pin | None) -> Pin:
            nonlocal before
            if pin is None:
                raise Refusal("no_such_puzzle")
            return pin if (after := changed(before := pin)) == pin else after

        stored = await folder(self.store, self.live.room.code).update(self.puzzle.code, update)
        self.pin = stored or before
        return self.pin is not before

    async def delete(self) -> None:
        if not self.is_writer:
            raise Refusal("not_owner")
        await folder(self.store, self.live.room.code).delete(self.puzzle.code)
        await signposts(self.store).delete(self.puzzle.code)
        await self._tell("other")

    async def _open_week(self) -> None:
        week = pinboard.week_of(self.pin.at)
        await self.live.change(lambda room, _: Change(pinboard.with_open_week(room, week)))

    async def _tell(self, kind: Literal["pinned", "solved", "other"]) -> None:
        news = PinNews(kind, self.puzzle.code, self.player.id, self.pin.writer)
        await self.live.change(lambda room, _: Change(pinboard.with_news(room, news)))
