"""The table of commands, which drives both `decide` and `can`. Nothing here stores or sends."""

from functools import reduce
from operator import or_
from typing import Any

from fourleaf.rooms import chat, configure, news, pinboard, receipts, words
from fourleaf.rooms.command import Command, Sent
from fourleaf.rooms.game import crowd, dealing, guessing, reveals, timers, waiting, writing
from fourleaf.rooms.guards import Guard, require
from fourleaf.rooms.members import claims, seats, tokens
from fourleaf.rooms.record import entries
from fourleaf.rooms.state import Change, Moment, Room
from fourleaf.rules import Refusal

_MODULES = (
    *(configure, seats, tokens, claims, words, pinboard, entries, chat),
    *(dealing, writing, guessing, reveals, waiting, timers, crowd),
)
TABLE: dict[str, type[Sent]] = {
    str(found.__struct_config__.tag): found
    for module in _MODULES
    for name, found in vars(module).items()
    if isinstance(found, type) and issubclass(found, Sent) and found is not Sent and name[0] != "_"
}
"""What a player can send, by its `type`."""

AnySent: Any = reduce(or_, TABLE.values())


def decide(room: Room, command: Command, at: Moment) -> Change:
    """The change that a command makes, or a Refusal. The room as it was means no change."""
    if isinstance(command, Sent):
        if command.game is not None and command.game != room.games:
            raise Refusal("stale")
        if not command.is_silent and (room.members.nudged or at.by.member.lent):
            return _with_sign_of_life(room, command, at)
    return _obey(room, command, at)


def _obey(room: Room, command: Command, at: Moment) -> Change:
    require(room, at, *command.guarded_by())
    change = command.apply(room, at)
    if room.is_crowd:
        change = crowd.settled(change, at)
    is_as_it_was = change.room.game is room.game and change.room.members is room.members
    if is_as_it_was or not timers.needs_adjusting(change.room, at.away, at.now):
        return change
    return change.but(room=timers.adjusted(change.room, at))


def _with_sign_of_life(room: Room, command: Sent, at: Moment) -> Change:
    """A command answers a nudge, and takes its sender's seat back from any borrower."""
    id_, back = at.by.member.id, tokens.reclaim(room, at.by)
    if (awake := waiting.answered(back.room, id_)) is not back.room:
        at = at.but(away=at.away - {at.seat})
    at = at.but(caller=at.by.but(member=awake.members.by_id[id_]))
    change = _obey(awake, command, at).after(*back.events)
    return change.but(room=waiting.answered(change.room, id_))  # a late writer's hand-in


def can(room: Room, at: Moment) -> list[str]:
    """The commands that the caller could send now, to some effect."""
    verdicts: dict[Guard, str | None] = {}

    def passes(guard: Guard) -> bool:
        if guard not in verdicts:
            verdicts[guard] = guard(room, at)
        return verdicts[guard] is None

    return [
        name
        for name, command in TABLE.items()
        if all(map(passes, command.guards)) and command.is_useful(room, at)
    ]


def next_version(change: Change, now: float, receipt: receipts.Receipt | None = None) -> Room:
    """The room as it is to be stored."""
    room = news.filed(change.room, change.events, now) if change.events else change.room
    filed = receipts.filed(room.receipts, receipt) if receipt else room.receipts
    return room.but(version=room.version + 1, updated=now, receipts=filed)
