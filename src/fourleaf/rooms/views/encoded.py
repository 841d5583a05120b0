"""Views as bytes, with as little encoded again as can be."""

from msgspec import UNSET, Struct
from msgspec.json import encode
from msgspec.structs import asdict, replace

from fourleaf.rooms.record import NO_RECORD, Record
from fourleaf.rooms.state import Room
from fourleaf.rooms.views import types as v
from fourleaf.rooms.views.offers import offers
from fourleaf.rooms.views.public import public_view, seconds_left, slots_of
from fourleaf.rooms.views.seat import seat_view
from fourleaf.rules import Guessing


class _Spread(Struct, gc=False):
    """The fields of a Table that change as its cards are moved."""

    rev: int
    turns: tuple[int, ...]
    slots: list[v.Laid | None]
    agreed: list[int]


class Views:
    """Every view of a room at one moment. The public part is encoded once for all of them."""

    __slots__ = ("_away", "_decider", "_fixed", "_host", "_now", "_public", "_room", "_seats")

    def __init__(
        self, room: Room, away: frozenset[int], now: float, record: Record = NO_RECORD
    ) -> None:
        public = public_view(room, away, now, record)
        self._room = room
        self._away = away
        self._now = now
        self._host = public.host
        self._decider = public.table.decider if public.table else None
        self._seats: dict[tuple[int | None, str | None], bytes] = {}
        if room.game and isinstance(room.game.phase, Guessing):
            self._fixed = _all_but_spread(public)
            self._lay(room.game.rev, room.game.phase, now)
        else:
            self._public = encode(public)[1:]

    def follow(self, room: Room, away: frozenset[int], now: float) -> bool:
        """Move on to a later room, if it differs only in where the cards lie and who agrees.

        That is nearly every change, and it leaves the rest of each view as it is.
        """
        phase = _only_cards_moved(self._room, room)
        if not (phase and room.game and away == self._away):
            return False
        self._room = room
        self._lay(room.game.rev, phase, now)
        return True

    def _lay(self, rev: int, phase: Guessing, now: float) -> None:
        spread = encode(_Spread(rev, phase.turns, slots_of(phase), sorted(phase.agreed)))
        left = seconds_left(self._room, now)
        timer = b"" if left is UNSET else b',"seconds_left":' + encode(left)
        self._public = b"%b,%b%b}" % (self._fixed, spread[1:], timer)

    def for_seat(self, seat: int | None, key: str | None = None) -> bytes:
        if (own := self._seats.get((seat, key))) is None:
            own = self._seats[seat, key] = encode(self._seat_view(seat, key))[:-1] + b","
        return own + self._public

    def _seat_view(self, seat: int | None, key: str | None) -> v.SeatView:
        if seat is None:
            return v.SeatView(None, [])
        can = offers(self._room, seat, self._away, self._now, self._host, self._decider)
        return seat_view(self._room, seat, key, can, seat == self._host)


def with_record(view: bytes, record: Record) -> bytes:
    """For a client that has not asked to go without it, once a game is over."""
    return view if record is NO_RECORD else b'%b,"legends":%b}' % (view[:-1], record.encoded)


def _all_but_spread(public: v.PublicView) -> bytes:
    """The public fields that a move leaves alone, ending inside the table's open braces."""
    assert public.table
    table = {k: x for k, x in asdict(public.table).items() if k not in _Spread.__struct_fields__}
    rest = replace(public, table=UNSET, seconds_left=UNSET)
    return b'%b,"table":%b' % (encode(rest)[1:-1], encode(table)[:-1])


def _only_cards_moved(before: Room, after: Room) -> Guessing | None:
    """The later table, if so. It lists what may differ, so a new field of Room is compared too."""
    old, new = before.game, after.game
    if not (old and new and isinstance(old.phase, Guessing) and isinstance(new.phase, Guessing)):
        return None
    # A round names one attempt at one board, and results change only between rounds.
    if (old.phase.round, old.players, old.waiting) != (new.phase.round, new.players, new.waiting):
        return None
    rest = replace(
        before, game=new, version=after.version, updated=after.updated, receipts=after.receipts
    )
    return new.phase if rest == after else None
