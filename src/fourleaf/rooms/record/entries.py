"""Entries that people put into the record, or take out: scores from the physical box."""

import datetime
from typing import Annotated, ClassVar

from msgspec import Meta

from fourleaf.rooms import guards, rudeness, user_text
from fourleaf.rooms.command import Sent
from fourleaf.rooms.record.legends import Legend
from fourleaf.rooms.settings import Decoys, Number
from fourleaf.rooms.state import Change, Moment, Reveals, Room
from fourleaf.rules import MAX_PLAYERS, Refusal
from fourleaf.rules.internal import PERFECT, boards_each, is_pair

MAX_BOX_SCORES = 1000
_MENDABLE = 10  # how many of the latest can be taken back by whoever typed them
_EARLIEST = datetime.date(2000, 1, 1)


class AddScore(Sent, frozen=True):
    date: datetime.date
    players: Annotated[tuple[str, ...], Meta(min_length=2, max_length=MAX_PLAYERS)]
    decoys: Decoys
    total: Number
    record_rev: Number | None = None  # the one that its sender saw
    guards: ClassVar = (guards.between_games,)

    def apply(self, room: Room, at: Moment) -> Change:
        players, record = tuple(map(user_text.name, self.players)), room.record
        rudeness.require_polite_name(room, *players)
        if self.record_rev not in (None, record.rev):
            raise Refusal("stale")
        maximum = PERFECT * len(players) * boards_each(len(players))
        # A board never scores 5, so a game never ends one short of the maximum.
        if self.total > maximum or self.total == maximum - 1:
            raise Refusal("impossible_total", total=self.total, maximum=maximum)
        tomorrow = datetime.datetime.fromtimestamp(at.now + 86400, datetime.UTC).date()
        if not _EARLIEST <= self.date <= tomorrow:
            raise Refusal("impossible_date")
        if len(record.box_scores) >= MAX_BOX_SCORES:
            raise Refusal("too_many_scores", limit=MAX_BOX_SCORES)
        number = record.rev + 1
        legend = Legend(
            *(number, self.date.isoformat(), players, self.decoys, (), self.total, maximum),
            marks=("two_players", "box") if is_pair(len(players)) else ("box",),
        )
        by = dict([*record.typed_by.items(), (number, at.by.member.id)][-_MENDABLE:])
        record = record.but(rev=number, box_scores=(*record.box_scores, number), typed_by=by)
        room = room.with_member(at.by.member.but(took_part=True))
        return Change(room.but(record=record), (), legend)


class RemoveScore(Sent, frozen=True):
    number: Number
    guards: ClassVar = (guards.between_games,)

    def apply(self, room: Room, at: Moment) -> Change:
        if self.number not in room.record.box_scores:
            raise Refusal("no_such_score")
        is_own = at.by.confirmed and room.record.typed_by.get(self.number) == at.by.member.id
        if not (at.by.owns or is_own):
            raise Refusal("not_owner")
        return _strike(room, self.number)


class RemoveGame(Sent, frozen=True):
    """The owner takes any entry out of the record, such as a trial game."""

    number: Number
    guards: ClassVar = (guards.between_games, guards.owner)

    def apply(self, room: Room, at: Moment) -> Change:
        if self.number > room.record.rev:
            raise Refusal("no_such_recap")
        if room.last and room.last.legend.number == self.number:
            room = room.but(last=None, reveals=Reveals())
        return _strike(room, self.number)


def _strike(room: Room, number: int) -> Change:
    record = room.record
    kept = tuple(other for other in record.box_scores if other != number)
    by = {other: member for other, member in record.typed_by.items() if other != number}
    record = record.but(rev=record.rev + 1, box_scores=kept, typed_by=by)
    return Change(room.but(record=record), struck=number)
