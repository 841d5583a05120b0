"""A board on a room's pinboard. It is one document, so each change to it is whole or not at all."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from random import SystemRandom
from typing import Literal

from msgspec import Struct
from msgspec.json import encode
from msgspec.structs import replace

from fourleaf.decks.internal import make_board
from fourleaf.live.room import LiveRoom
from fourleaf.people import link_codes
from fourleaf.puzzles.puzzle import HandIn, PinLine, Puzzle, SolversView, WritersView
from fourleaf.puzzles.solving import Play
from fourleaf.rooms import rudeness, user_text, words
from fourleaf.rooms.command import Command
from fourleaf.rooms.members import identity
from fourleaf.rooms.pinboard import AnnouncePin, AnnounceUnplayed, TouchPin, week_of
from fourleaf.rooms.state import Caller, Room
from fourleaf.rules import Layout, Refusal
from fourleaf.storage.documents import MONTH, Folder
from fourleaf.storage.store import SIGNPOSTS, Store, room_folder
from fourleaf.work import deals

MAX_PINS = 5000
MAX_PIN_SOLVERS = 200

Stir = Literal["solved", "cheered", "line"]


class Try(Struct, frozen=True, forbid_unknown_fields=True):
    play: Play = Play()
    at: float = 0.0
    cheered: tuple[int, ...] = ()  # sides
    stirred: tuple[float, Stir] | None = None  # their latest cheer or line


class Pin(Struct, frozen=True, forbid_unknown_fields=True):
    puzzle: Puzzle
    writer: int  # a member's id, as the keys below are
    at: float  # when it was pinned
    tries: dict[int, Try] = {}
    lines: dict[int, str] = {}

    def points_of(self, member: int) -> int | None:
        tried = self.tries.get(member)
        return tried.play.points(self.puzzle.board) if tried else None

    def is_open_to(self, member: int) -> bool:
        """Whether they may know its answer, and all that others made of it."""
        return member == self.writer or self.points_of(member) is not None

    @property
    def applause(self) -> tuple[int, ...]:
        return tuple(sum(side in t.cheered for t in self.tries.values()) for side in range(4))


def folder(store: Store, room: str) -> Folder[Pin]:
    limit = MAX_PINS, "too_many_pins"
    return Folder(store, room_folder(room, "pins"), Pin, lambda pin: pin.puzzle.lasts, limit)


def signposts(store: Store, lasts: float | None = None) -> Folder[bytes]:
    """By a pin's code, its room's."""
    return Folder(store, SIGNPOSTS, bytes, lasts)


def keeper(room: Room, key: str | None) -> Caller:
    """The caller, who must be one of the group. A borrower can't open or spend a member's pins."""
    caller = identity.of_the_group(room, key)
    if not caller.confirmed:
        raise Refusal("borrowed_seat")
    return caller


def name_of(room: Room, member: int) -> str:
    return found.name if (found := room.members.by_id.get(member)) else ""


async def create(store: Store, live: LiveRoom, caller: Caller, now: float) -> str:
    room, rng = live.room, SystemRandom()
    drawn, seen = await deals.in_turn(room, lambda: words.draw_for(room, 0, rng))
    await live.run(TouchPin(seen=seen), lambda room: keeper(room, caller.key))
    board, code = make_board(0, drawn, rng), link_codes.new_code()
    puzzle = Puzzle(code, "", board, "", words.language(room), room.settings.strictness)
    await folder(store, room.code).ensure(code, Pin(puzzle, caller.member.id, now))
    await signposts(store, MONTH).ensure(code, room.code.encode())
    return code


async def pin_unplayed(store: Store, live: LiveRoom) -> None:
    """Makes pins of the boards that a game left. If that is cut short, the next call finishes it.

    Each code follows from its board's cards, which tell no secret, so none is pinned twice.
    """
    room, now = live.room, live.now()
    boards = {
        blake2b(encode((room.code, one.board.cards)), digest_size=6).hexdigest(): one
        for one in room.pinboard.unplayed
    }
    for code, one in boards.items():
        name, notes, doubted = name_of(room, one.writer), one.sheet.notes, one.sheet.doubted
        puzzle = Puzzle(code, "", one.board, name, one.lang, one.strictness, notes, doubted)
        with suppress(Refusal):  # the pinboard is full
            await folder(store, room.code).ensure(code, Pin(puzzle, one.writer, now))
            await signposts(store).ensure(code, room.code.encode())
    await live.run(AnnounceUnplayed(boards))


@dataclass
class PinVisit:
    store: Store
    now: float
    live: LiveRoom
    pin: Pin
    caller: Caller

    @property
    def puzzle(self) -> Puzzle:
        return self.pin.puzzle

    @property
    def is_writer(self) -> bool:
        return self._id == self.pin.writer

    @property
    def _id(self) -> int:
        return self.caller.member.id

    async def view(self) -> WritersView | SolversView:
        pin, room, own = self.pin, self.live.room, self.pin.tries.get(self._id, Try())
        view = self.puzzle.for_writer(()) if self.is_writer else self.puzzle.for_solver(own.play)
        if isinstance(view, SolversView):
            view.writer = name_of(room, pin.writer)
        if pin.is_open_to(self._id):
            view.solvers = [
                replace(self.puzzle.solver(tried.play), name=name_of(room, id_), player=id_)
                for id_, tried in pin.tries.items()
            ]
            view.lines = [PinLine(name_of(room, id_), text) for id_, text in pin.lines.items()]
            view.applause, view.cheered = pin.applause, own.cheered
            view.line = pin.lines.get(self._id, "")
        return view

    async def write(self, given: HandIn) -> None:
        def pinned(pin: Pin) -> Pin:
            written = pin.puzzle.written(given, self.caller.member.name)
            return pin if written is pin.puzzle else replace(pin, puzzle=written, at=self.now)

        texts = (*user_text.clues(given.clues), *user_text.notes(given.notes))
        rudeness.require_polite(self.live.room, *texts)
        if pinned(self.pin) is not self.pin:  # first, so that its signpost can never expire
            room = self.live.room.code.encode()
            await signposts(self.store).update(self.puzzle.code, lambda _: room)
        if await self._change(pinned):
            await self._tell(AnnouncePin(self.puzzle.code, "pinned"))

    async def attempt(self, layout: Layout, number: int, name: str) -> None:
        def tried(pin: Pin) -> Pin:
            if self._id not in pin.tries and len(pin.tries) >= MAX_PIN_SOLVERS:
                raise Refusal("too_many_solvers", limit=MAX_PIN_SOLVERS)
            before = pin.tries.get(self._id, Try()).play
            play = before.with_attempt(pin.puzzle.board, layout, number, "")
            return pin if play is before else self._with_try(pin, Try(play, self.now))

        touch = TouchPin(week_of(self.pin.at))
        if tried(self.pin) is not self.pin:
            await self._tell(touch)
        if await self._change(tried):
            await self._tell(touch)  # again, in case the week was recorded meanwhile
            # Not for a first attempt: everybody sees `pin_rev`, and could count the attempts.
            if self.pin.is_open_to(self._id):
                await self._tell(AnnouncePin(self.puzzle.code, "solved", self.pin.writer))

    async def applaud(self, side: int) -> None:
        def cheered(pin: Pin) -> Pin:
            own = pin.tries[self._id]
            new = replace(own, cheered=(*own.cheered, side), stirred=(self.now, "cheered"))
            return pin if side in own.cheered else self._with_try(pin, new)

        self._require_open()
        if self.is_writer:
            raise Refusal("own_clue")
        if await self._change(cheered):
            await self._tell(AnnouncePin(self.puzzle.code))

    async def leave_line(self, text: str) -> None:
        """One for each member: a second takes its place."""

        def said(pin: Pin) -> Pin:
            if pin.lines.get(self._id) == line:
                return pin
            if own := pin.tries.get(self._id):
                pin = self._with_try(pin, replace(own, stirred=(self.now, "line")))
            return replace(pin, lines={**pin.lines, self._id: line})

        self._require_open()
        line, room = user_text.chat(text), self.live.room
        if room.is_crowd and not room.settings.crowd_chat:
            raise Refusal("chat_off")
        rudeness.require_polite(room, line)
        if await self._change(said):
            await self._tell(AnnouncePin(self.puzzle.code))

    async def delete(self) -> None:
        if not (self.is_writer or self.caller.owns):
            raise Refusal("not_owner")
        await self._tell(TouchPin(week_of(self.pin.at) if self.pin.tries else None))
        await folder(self.store, self.live.room.code).delete(self.puzzle.code)
        await signposts(self.store).delete(self.puzzle.code)
        await self._tell(AnnouncePin(self.puzzle.code))

    def _require_open(self) -> None:
        self.puzzle.require_written()
        if not self.pin.is_open_to(self._id):
            raise Refusal("not_finished")

    def _with_try(self, pin: Pin, tried: Try) -> Pin:
        return replace(pin, tries={**pin.tries, self._id: tried})

    async def _change(self, changed: Callable[[Pin], Pin]) -> bool:
        """Returns whether anything did change."""
        before = self.pin

        def update(pin: Pin | None) -> Pin:
            nonlocal before
            if pin is None:
                raise Refusal("no_such_puzzle")
            return changed(before := pin)

        stored = await folder(self.store, self.live.room.code).update(self.puzzle.code, update)
        self.pin = stored or before
        return self.pin is not before

    async def _tell(self, command: Command) -> None:
        await self.live.run(command, lambda room: keeper(room, self.caller.key))
