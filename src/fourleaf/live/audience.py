"""The open sockets of one room on this server."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from fourleaf.rooms.game.writing import clues_typed
from fourleaf.rooms.members import identity
from fourleaf.rooms.state import Room
from fourleaf.rooms.views.encoded import Views
from fourleaf.rules import Refusal

MAX_WATCHERS = 300
MAX_SOCKETS_FOR_A_SEAT = 10
_BETWEEN_ROUNDS = 0.2  # seconds
_TURN = 16  # sockets after which other rooms have a go


class Listener(Protocol):
    """An open socket. A watcher needs a `key` only for a locked room."""

    key: str | None
    is_watching: bool

    def show(self, views: Views) -> None: ...

    def point(self, seat: int, card: int | None) -> None: ...

    def dismiss(self, refusal: Refusal) -> None:
        """Say why, and close for good."""

    def hang_up(self) -> None:
        """Close, so that the browser connects again."""


class Audience:
    __slots__ = ("_is_behind", "_rounds", "members")

    def __init__(self) -> None:
        self.members: dict[Listener, int | None] = {}  # their ids; None for a watcher
        self._is_behind = False
        self._rounds: asyncio.Task[None] | None = None

    def admit(self, listener: Listener, room: Room, now: float) -> int | None:
        id_ = _member_at(listener, room, now)
        limit = MAX_WATCHERS if id_ is None else MAX_SOCKETS_FOR_A_SEAT
        if list(self.members.values()).count(id_) >= limit:
            raise Refusal("too_many_sockets", limit=limit)
        self.members[listener] = id_
        return id_

    @property
    def connected(self) -> set[int]:
        return {id_ for id_ in self.members.values() if id_ is not None}

    def review(self, room: Room, now: float) -> None:
        """Sends away those who have lost their seat, or may no longer look."""
        for listener in list(self.members):
            try:
                _member_at(listener, room, now)
            except Refusal as refusal:
                del self.members[listener]
                caller = identity.identify(room, listener.key)
                if caller and caller.owns and caller.member.standing == "removed":
                    listener.hang_up()  # and sits down again on connecting
                else:
                    listener.dismiss(refusal)

    def show(self, views: Views, only: set[int] | None = None) -> None:
        for listener, id_ in self.members.items():
            if only is None or id_ in only:
                listener.show(views)

    def show_soon(self, latest: Callable[[], Views]) -> None:
        """For a crowd: changes that come close together reach each socket as one view."""
        self._is_behind = True
        if self._rounds is None or self._rounds.done():
            self._rounds = asyncio.create_task(self._go_round(latest))

    async def _go_round(self, latest: Callable[[], Views]) -> None:
        while self._is_behind:
            self._is_behind, listeners = False, list(self.members)
            for start in range(0, len(listeners), _TURN):
                views = latest()
                for listener in filter(self.members.__contains__, listeners[start : start + _TURN]):
                    listener.show(views)
                await asyncio.sleep(0)
            await asyncio.sleep(_BETWEEN_ROUNDS)

    def point(self, room: Room, seat: int, card: int | None) -> None:
        pointer = room.members.seats[seat : seat + 1]
        for listener, id_ in self.members.items():
            if id_ not in pointer:
                listener.point(seat, card)

    def clear(self, refusal: Refusal | None) -> None:
        if self._rounds:
            self._rounds.cancel()
        listeners, self.members = self.members, {}
        for listener in listeners:
            if refusal:
                listener.dismiss(refusal)
            else:
                listener.hang_up()


def _member_at(listener: Listener, room: Room, now: float) -> int | None:
    if not listener.is_watching:
        return identity.seated(room, listener.key).member.id
    identity.require_admitted(room, listener.key, now)
    return None


def typists(before: Room, after: Room) -> set[int] | None:
    """The ids of those whose drafts or notes changed, if nothing that the others may know did.

    Nobody else may be sent a view: a running timer makes it differ, and its arrival is a tell.
    """
    old, new = before.game, after.game
    if old is None or new is None or old.sheets is new.sheets:
        return None
    if not after.is_same_but_for(before, "sheets"):
        return None
    changed = {n // 2 for n, sheet in new.sheets.items() if sheet != old.sheets.get(n)}
    boards = (board for board in new.play.waiting if board.writer in changed)
    if any(clues_typed(before, board) != clues_typed(after, board) for board in boards):
        return None
    return {after.members.seats[seat] for seat in changed}
