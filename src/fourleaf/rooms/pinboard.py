"""What a room itself knows of its life between games. The boards are in pinboard/pins.py."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from fourleaf.rooms.record import Legend
from fourleaf.rooms.state import Change, PinNews, Room
from fourleaf.rules import Writing
from fourleaf.rules.internal import PERFECT

CALL_LASTS = 30 * 60
_BETWEEN_CALLS = 10 * 60


def week_of(instant: float) -> str:
    """Its Sunday. A week ends at one moment for everybody: midnight in UTC."""
    day = datetime.fromtimestamp(instant, UTC).date()
    return str(day + timedelta(6 - day.weekday()))


def with_open_week(room: Room, week: str) -> Room:
    return room if week in room.open_weeks else replace(room, open_weeks=(*room.open_weeks, week))


def with_news(room: Room, news: PinNews) -> Room:
    return replace(room, pin_rev=room.pin_rev + 1, pin_news=news)


def weeks_to_record(room: Room, now: float) -> list[str]:
    """Not before a week is over: its total would tell how the others did at an unsolved board."""
    return sorted(week for week in room.open_weeks if week < week_of(now))


def record_week(
    room: Room, week: str, people: Sequence[str], decoys: int, scores: Sequence[int]
) -> Change:
    """A board that is solved late changes its week's entry."""
    room = replace(room, open_weeks=tuple(other for other in room.open_weeks if other != week))
    if not scores:
        return Change(room)
    number = room.weeks.get(week, room.record_rev + 1)
    legend = Legend(
        number, week, tuple(people), decoys, (), sum(scores), PERFECT * len(scores), ("pinboard",)
    )
    after = replace(room, record_rev=room.record_rev + 1, weeks={**room.weeks, week: number})
    return Change(after, legend, struck=room.weeks.get(week))


def call(room: Room, seat: int, now: float) -> Room:
    if room.called and abs(now - room.called[1]) < _BETWEEN_CALLS:
        return room
    return replace(room, called=(room.players[seat].id, now))


def is_called(room: Room, now: float) -> bool:
    return room.called is not None and room.dealt_at < room.called[1] > now - CALL_LASTS


def is_starting(room: Room, now: float) -> bool:
    game = room.running
    if game is None:
        return is_called(room, now)
    return game.phase == Writing() and now - room.dealt_at < CALL_LASTS
