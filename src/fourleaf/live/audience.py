"""The open sockets of one room on this server."""

from typing import Protocol

from msgspec.structs import replace

from fourleaf.rooms.record import Record
from fourleaf.rooms.reveals import notes_on
from fourleaf.rooms.state import Room
from fourleaf.rooms.views.encoded import Views, with_record
from fourleaf.rooms.writing import clues_typed, own_boards
from fourleaf.rules import Refusal

MAX_WATCHERS = 60
MAX_SOCKETS_FOR_A_SEAT = 10


class Listener(Protocol):
    """An open socket. A watcher's `key` is None."""

    key: str | None
    wants_record: bool

    def show(self, view: bytes) -> None: ...

    def point(self, seat: int, card: int | None) -> None: ...

    def dismiss(self, refusal: Refusal) -> None:
        """Say why, and close for good."""

    def hang_up(self) -> None:
        """Close, so that the browser connects again."""


class Audience:
    __slots__ = ("seats",)

    def __init__(self) -> None:
        self.seats: dict[Listener, int | None] = {}

    def admit(self, listener: Listener, seat: int | None) -> None:
        limit = MAX_WATCHERS if seat is None else MAX_SOCKETS_FOR_A_SEAT
        if list(self.seats.values()).count(seat) >= limit:
            raise Refusal("too_many_sockets", limit=limit)
        self.seats[listener] = seat

    def players(self, room: Room) -> set[int]:
        return {room.players[seat].id for seat in self.seats.values() if seat is not None}

    def reseat(self, room: Room) -> None:
        for listener in list(self.seats):
            if listener.key is not None:
                seat = self.seats[listener] = room.seat_for(listener.key)
                if seat is None:
                    del self.seats[listener]
                    if room.is_owner(listener.key):
                        listener.hang_up()  # and sits down again on connecting
                    else:
                        listener.dismiss(Refusal("bad_token"))

    def show(self, views: Views, record: Record, only: set[int] | None = None) -> None:
        for listener, seat in self.seats.items():
            if only is None or seat in only:
                view = views.for_seat(seat, listener.key)
                listener.show(with_record(view, record) if listener.wants_record else view)

    def point(self, seat: int, card: int | None) -> None:
        for listener, other in self.seats.items():
            if other != seat:
                listener.point(seat, card)

    def clear(self, refusal: Refusal | None) -> None:
        listeners, self.seats = self.seats, {}
        for listener in listeners:
            if refusal:
                listener.dismiss(refusal)
            else:
                listener.hang_up()


def typists(before: Room, after: Room) -> set[int] | None:
    """The seats whose drafts or notes changed, if nothing that the others may know did.

    Nobody else may be sent a view: a running timer makes it differ, and its arrival is a tell.
    """
    if after.drafts is before.drafts and after.notes is before.notes:
        return None
    typed = {"drafts": after.drafts, "drafted_at": after.drafted_at, "notes": after.notes}
    bookkeeping = {"version": after.version, "updated": after.updated, "receipts": after.receipts}
    if after.game is None or replace(before, **typed, **bookkeeping) != after:
        return None
    if any(clues_typed(before, p.id) != clues_typed(after, p.id) for p in after.players):
        return None
    game = after.game
    return {
        seat
        for seat, player in enumerate(after.players)
        if before.drafts.get(player.id) != after.drafts.get(player.id)
        or any(notes_on(before, b) != notes_on(after, b) for b in own_boards(game, seat))
    }
