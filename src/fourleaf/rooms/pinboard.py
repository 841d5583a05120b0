"""What a room itself knows of its life between games. The pins are in the pinboard package."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import ClassVar, Literal

from fourleaf.rooms import guards
from fourleaf.rooms.command import Command, Sent
from fourleaf.rooms.record.legends import Legend
from fourleaf.rooms.state import Change, Event, Moment, Room, Unplayed
from fourleaf.rules import Writing
from fourleaf.rules.internal import PERFECT

CALL_LASTS = 30 * 60
_BETWEEN_CALLS = 10 * 60
_LATEST = 16


def week_of(instant: float) -> str:
    """The Sunday of that week. A week ends at one moment for everybody: midnight in UTC."""
    day = datetime.fromtimestamp(instant, UTC).date()
    return str(day + timedelta(6 - day.weekday()))


def weeks_to_record(room: Room, now: float) -> list[str]:
    """Not before a week is over: its total would tell how the others did at an unsolved board."""
    return sorted(week for week in room.pinboard.open_weeks if week < week_of(now))


class TouchPin(Command, frozen=True):
    """Comes before a write to a pin, so that a kill can't leave a score unrecorded."""

    week: str | None = None  # whose total may change
    seen: tuple[str, ...] | None = None  # the room's seen words, after a pin's were drawn

    def apply(self, room: Room, at: Moment) -> Change:
        if self.week and self.week not in (weeks := room.pinboard.open_weeks):
            room = room.but(pinboard=room.pinboard.but(open_weeks=(*weeks, self.week)))
        if self.seen is not None:
            room = room.but(words=room.words.but(seen=self.seen))
        return Change(room.with_member(at.by.member.but(took_part=True)))


class AnnouncePin(Command, frozen=True):
    """Comes after it, so that every open page looks again."""

    puzzle: str  # empty for a daily's result
    kind: Literal["pinned", "solved"] | None = None
    writer: int | None = None

    def apply(self, room: Room, at: Moment) -> Change:
        old = room.pinboard
        pinboard = old.but(rev=old.rev + 1, latest=(*old.latest, self.puzzle)[-_LATEST:])
        event = self.kind and Event(self.kind, at.by.member.id, self.writer, puzzle=self.puzzle)
        return Change(room.but(pinboard=pinboard), (event,) if event else ())


class AnnounceUnplayed(Command, frozen=True):
    """These boards are pins now, so the room lets go of them."""

    pinned: dict[str, Unplayed]  # by the pin's code

    def apply(self, room: Room, at: Moment) -> Change:
        old = room.pinboard
        left = tuple(one for one in old.unplayed if one not in self.pinned.values())
        if left == old.unplayed:
            return Change(room)
        rev, latest = old.rev + len(self.pinned), (*old.latest, *self.pinned)[-_LATEST:]
        return Change(room.but(pinboard=old.but(rev=rev, latest=latest, unplayed=left)))


class RecordWeek(Command, frozen=True):
    """Puts a week's total in the record. A board that is solved late changes its week's entry."""

    week: str
    rev: int  # of the pinboard that was counted
    people: Sequence[str]
    decoys: int
    scores: Sequence[int]

    def apply(self, room: Room, at: Moment) -> Change:
        old, week, scores = room.pinboard, self.week, self.scores
        if old.rev != self.rev or week not in old.open_weeks:
            return Change(room)
        pinboard = old.but(open_weeks=tuple(other for other in old.open_weeks if other != week))
        earlier, record = old.weeks.get(week), room.record.but(rev=room.record.rev + 1)
        if not scores:
            room = room.but(pinboard=pinboard, record=record if earlier else room.record)
            return Change(room, struck=earlier)
        legend = Legend(
            *(earlier or record.rev, week, tuple(self.people), self.decoys, ()),
            total=sum(scores),
            maximum=PERFECT * len(scores),
            marks=("pinboard",),
        )
        pinboard = pinboard.but(weeks={**old.weeks, week: legend.number})
        return Change(room.but(pinboard=pinboard, record=record), (), legend, struck=earlier)


class Subscribe(Command, frozen=True):
    """From now on, the notifier reads this room's subscriptions whenever something happens."""

    def apply(self, room: Room, at: Moment) -> Change:
        known = room.pinboard.subscribed
        return Change(room if known else room.but(pinboard=room.pinboard.but(subscribed=True)))


class Call(Sent, frozen=True):
    guards: ClassVar = (guards.between_games,)

    def apply(self, room: Room, at: Moment) -> Change:
        called_at = room.pinboard.called_at
        if called_at is not None and abs(at.now - called_at) < _BETWEEN_CALLS:
            return Change(room)
        return Change(room.but(pinboard=room.pinboard.but(called_at=at.now)), (at.did("called"),))


def is_called(room: Room, now: float) -> bool:
    return room.pinboard.called_at is not None and now - room.pinboard.called_at < CALL_LASTS


def is_starting(room: Room, now: float) -> bool:
    if room.game is None:
        return is_called(room, now)
    return room.game.play.phase == Writing() and now - room.game.dealt_at < CALL_LASTS
