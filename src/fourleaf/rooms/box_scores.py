"""Scores from games played with the physical box."""

from datetime import UTC, date, datetime, timedelta

from msgspec.structs import replace

from fourleaf.rooms import commands, ownership, user_text
from fourleaf.rooms.record import Legend
from fourleaf.rooms.state import Change, Moment, Room
from fourleaf.rules import Refusal
from fourleaf.rules.internal import PERFECT, boards_each, is_pair

MAX_BOX_SCORES = 1000
_MENDABLE = 10  # how many of the latest can be taken back by whoever typed them
_EARLIEST = date(2000, 1, 1)


def add(room: Room, score: commands.AddScore, moment: Moment) -> Change:
    players = tuple(map(user_text.name, score.players))
    maximum = PERFECT * len(players) * boards_each(len(players))
    # A board never scores 5, so a game never ends one short of the maximum.
    if score.total > maximum or score.total == maximum - 1:
        raise Refusal("impossible_total", total=score.total, maximum=maximum)
    if not _EARLIEST <= score.date <= datetime.fromtimestamp(moment.now, UTC).date() + timedelta(1):
        raise Refusal("impossible_date")
    if len(room.box_scores) >= MAX_BOX_SCORES:
        raise Refusal("too_many_scores", limit=MAX_BOX_SCORES)
    number = room.record_rev + 1
    legend = Legend(
        number=number,
        date=score.date.isoformat(),
        players=players,
        decoys=score.decoys,
        points=(),
        total=score.total,
        maximum=maximum,
        marks=("two_players", "box") if is_pair(len(players)) else ("box",),
    )
    by = dict([*room.scores_by.items(), (number, moment.by)][-_MENDABLE:])
    room = replace(room, record_rev=number, box_scores=(*room.box_scores, number), scores_by=by)
    return Change(room, legend)


def remove(room: Room, number: int, key: str) -> Change:
    if number not in room.box_scores:
        raise Refusal("no_such_score")
    ownership.require_owner(room, key, or_else=room.scores_by.get(number, ""))
    kept = tuple(other for other in room.box_scores if other != number)
    return Change(replace(room, record_rev=room.record_rev + 1, box_scores=kept), struck=number)
