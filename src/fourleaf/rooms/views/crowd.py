"""A crowd's views. Only the host's grows with it, and a solver's has no count that others move."""

from collections import Counter
from functools import cached_property

from msgspec import UNSET
from msgspec.json import encode
from msgspec.structs import replace

from fourleaf.rooms import guards, news
from fourleaf.rooms.game import crowd
from fourleaf.rooms.members import seats
from fourleaf.rooms.members.identity import identify
from fourleaf.rooms.record.legends import NO_RECORD, Record
from fourleaf.rooms.state import Caller, Moment, Room
from fourleaf.rooms.views import types as v
from fourleaf.rooms.views.encoded import Views
from fourleaf.rooms.views.public import free_seats, players_at, public_view
from fourleaf.rooms.views.seat import seat_view
from fourleaf.rules import Board, Guessing, Writing

_STILL_NOW = 0.05  # seconds for which a view's clock is near enough


def views_of(room: Room, away: frozenset[int], now: float, record: Record = NO_RECORD) -> Views:
    return (CrowdViews if room.is_crowd else Views)(room, away, now, record)


class CrowdViews(Views):
    """Each view is all `own`, and is built only if it is asked for.

    But for the host's, its `players` are the host, the board's writer and the viewer.
    """

    def __init__(self, room: Room, away: frozenset[int], now: float, record: Record) -> None:
        self._room, self._away, self._now, self._record = room, away, now, record
        self._own, self.fixed, self.moving, self.told = {}, b"", b"", news.latest(room)
        self._public = view = public_view(room, away, now, record, with_people=False)
        self._host, writer = view.host, view.table.spectator if view.table else None
        self._cast = [seat for seat in dict.fromkeys((self._host, writer)) if seat is not None]
        view.players = [replace(p, typed=UNSET) for p in players_at(room, away, self._cast)]
        view.host = None if self._host is None else 0
        if view.table and writer is not None:
            view.table.spectator = self._cast.index(writer)
        if view.phase not in ("writing", "guessing") and view.host is not None and view.awaiting:
            view.waiting_for = view.awaiting.seats = [view.host]

    def follow(self, room: Room, away: frozenset[int], now: float) -> bool:
        return room is self._room and away == self._away and 0 <= now - self._now < _STILL_NOW

    def own(self, key: str | None) -> bytes:
        if (own := self._own.get(key)) is None:
            public, seat = self._parts(identify(self._room, key))
            own = self._own[key] = b"%b,%b" % (encode(seat)[:-1], encode(public)[1:])
        return own

    def stamp(self, key: str | None) -> object:
        caller, game = identify(self._room, key), self._room.game
        if caller is None or caller.seat is None or caller.seat == self._host:
            return None
        if guards.must_be_silent(self._room, caller.seat):
            return None  # what they may do depends on who else is here
        id_, board = caller.member.id, self._boards.get(caller.seat)
        in_play = game and (
            game.deadline,
            caller.seat in game.play.players,
            game.solving.get(id_),
            game.sheets.get(2 * caller.seat),
        )
        return self._shared, caller, board, self._cheers[id_], in_play

    def _parts(self, caller: Caller | None) -> tuple[v.PublicView, v.SeatView]:
        room, away = self._room, self._away
        if caller is None or caller.seat is None:
            watched = replace(self._public, crowd=_counts(room, away), free_seats=free_seats(room))
            return watched, v.SeatView(None, [])
        at = Moment(self._now, away, caller=caller)
        if caller.seat == self._host:
            public = public_view(room, away, self._now, self._record)
            public.crowd = _counts(room, away)
            if room.game and caller.member.role == "presenter":
                public.crowd.boards = _boards(room)
            return public, seat_view(room, at, public)
        public = replace(self._for_solvers)
        seat = seat_view(room, at, replace(public, host=self._host, waiting_for=[]))
        if caller.seat in self._cast:
            seat.you = self._cast.index(caller.seat)
        else:
            seat.you = len(self._cast)
            public.players = public.players + players_at(room, away, [caller.seat])
        if public.awaiting and ("write" in seat.can or "try" in seat.can):
            public.waiting_for = [seat.you]
            public.awaiting = replace(public.awaiting, seats=[seat.you])
        return public, seat

    @cached_property
    def _for_solvers(self) -> v.PublicView:
        """Applause is a live count, so it is left to the big screen."""
        view = replace(self._public, reveal_rev=0)
        if isinstance(view.table, v.RevealedTable):
            view.table = replace(view.table, applause=(0, 0, 0, 0))
        return view

    @cached_property
    def _shared(self) -> bytes:
        return encode(replace(self._for_solvers, seconds_left=UNSET))

    @cached_property
    def _boards(self) -> dict[int, Board]:
        game = self._room.game
        return {board.writer: board for board in game.play.waiting} if game else {}

    @cached_property
    def _cheers(self) -> Counter[int]:
        return Counter(id_ for _, _, id_ in self._room.reveals.cheers)


def _counts(room: Room, away: frozenset[int]) -> v.CrowdView:
    view = v.CrowdView(sum(player.role != "presenter" for player in seats.seated(room)))
    if game := room.game:
        play = game.play
        view.written = len(play.results) + len(game.skipped) + isinstance(play.phase, Guessing)
        view.written += len(play.waiting) - len(play.writers)
        if isinstance(play.phase, Writing):
            view.awaited = view.written + len(play.writers)
        elif isinstance(play.phase, Guessing):
            view.locked_in = sum(one.layout is not None for one in game.solving.values())
            view.awaited = view.locked_in + len(list(crowd.yet_to_try(room, away)))
    return view


def _boards(room: Room) -> list[v.CrowdBoard]:
    """Those that were handed in: in the order of play, and then the skipped."""
    game, play = room.playing, room.playing.play

    def row(board: Board, state: v.BoardState) -> v.CrowdBoard:
        writer = room.player_at(board.writer)
        return v.CrowdBoard(writer.id, writer.name, board.clues or (), state)

    rows = [row(result.board, "played") for result in play.results]
    rows += [row(play.phase.board, "on")] if isinstance(play.phase, Guessing) else []
    waiting = [row(board, "waiting") for board in play.waiting if board.clues]
    if waiting and len(rows) < play.boards:
        waiting[0].state = "next"
    by_id, skipped = room.members.by_id, game.skipped.items()
    return rows + waiting + [v.CrowdBoard(id_, by_id[id_].name, c, "skipped") for id_, c in skipped]
