"""Views as bytes, with as little encoded again as can be."""

from msgspec import UNSET, Struct, UnsetType
from msgspec.json import encode
from msgspec.structs import asdict, replace

from fourleaf.rooms import news
from fourleaf.rooms.game import waiting
from fourleaf.rooms.members.identity import identify
from fourleaf.rooms.record.legends import NO_RECORD, Record
from fourleaf.rooms.state import Moment, Room
from fourleaf.rooms.views import types as v
from fourleaf.rooms.views.public import public_view, seconds_left, slots_of
from fourleaf.rooms.views.seat import news_view, seat_view
from fourleaf.rules import Guessing


class _Spread(Struct, gc=False):
    """The fields of a Table that change as its cards are moved."""

    rev: int
    turns: tuple[int, ...]
    slots: list[v.Laid | None]
    agreed: list[int]


class _Beside(Struct, gc=False):
    """The other fields of a view that change with them."""

    awaiting: waiting.Awaiting
    seconds_left: float | UnsetType


class Views:
    """Every view of a room at one moment.

    A view is its viewer's own part, then `fixed`, then `moving`. Those two are the same for all.
    While cards are moved, only `moving` changes.
    """

    __slots__ = ("_away", "_now", "_own", "_public", "_record", "_room", "fixed", "moving", "told")

    def __init__(
        self, room: Room, away: frozenset[int], now: float, record: Record = NO_RECORD
    ) -> None:
        self._room, self._away, self._now, self._record = room, away, now, record
        self._public = public = public_view(room, away, now, record)
        self._own: dict[str | None, bytes] = {}
        self.told = news.latest(room)
        if public.table and (phase := room.guessing):
            spread = _Spread.__struct_fields__
            table = {k: part for k, part in asdict(public.table).items() if k not in spread}
            rest = replace(public, table=UNSET, seconds_left=UNSET, awaiting=UNSET)
            self.fixed = b'%b,"table":%b,' % (encode(rest)[1:-1], encode(table)[:-1])
            self._lay(public.table.rev, phase, now)
        else:
            self.fixed, self.moving = encode(public)[1:], b""

    def follow(self, room: Room, away: frozenset[int], now: float) -> bool:
        """Move on to a later room, if it differs only in where the cards lie and who agrees."""
        before, game = self._room.game, room.game
        table = self._public.table
        if not (self.moving and table and before and game and away == self._away):
            return False
        old, new = before.play, game.play
        # A round names one attempt at one board, and results change only between rounds.
        if not (isinstance(new.phase, Guessing) and new.phase.round == table.round):
            return False
        is_same = (old.players, old.waiting) == (new.players, new.waiting)
        if not (is_same and room.is_same_but_for(self._room, "play")):
            return False
        self._room = room
        self._lay(new.rev, new.phase, now)
        return True

    def _lay(self, rev: int, phase: Guessing, now: float) -> None:
        spread = _Spread(rev, phase.turns, slots_of(phase), sorted(phase.agreed))
        awaiting = waiting.awaited(self._room, self._public.waiting_for)
        beside = _Beside(awaiting, seconds_left(self._room, now))
        self.moving = b"%b,%b" % (encode(spread)[1:], encode(beside)[1:])

    def own(self, key: str | None) -> bytes:
        """A token that has no seat, or none, gets a watcher's."""
        if (own := self._own.get(key)) is None:
            caller, view = identify(self._room, key), v.SeatView(None, [])
            if caller and caller.seat is not None:
                at = Moment(self._now, self._away, caller=caller)
                view = seat_view(self._room, at, self._public)
            own = self._own[key] = encode(view)[:-1] + b","
        return own

    def stamp(self, key: str | None) -> object:
        """A cheap value that changes whenever this view does, its clock apart; or None."""
        return None

    def whole(self, key: str | None, *, with_record: bool = False) -> bytes:
        view = self.own(key) + self.fixed + self.moving
        if with_record and self._record is not NO_RECORD:
            return b'%b,"legends":%b}' % (view[:-1], self._record.encoded)
        return view

    def with_news(self, view: bytes, key: str | None, told: int | None) -> bytes:
        if told == self.told:
            return view
        latest = news_view(self._room, told, identify(self._room, key), self._now)
        return b'%b,"news":%b}' % (view[:-1], encode(latest))
